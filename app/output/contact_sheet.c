#include "contact_sheet.h"

#include "allocation.h"
#include "cuflame.h"
#include "font.h"
#include "thumbnail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_CELL = 256,
    SMALLEST_CELL = 96,
    USUAL_SHEET_WIDTH = 8192, /* cells shrink to stay within it, down to the smallest */
    GAP = 8,
    LABEL_HEIGHT = 2 * FONT_HEIGHT + 4,
    LEGEND_SCALE = 2,
    LEGEND_LINE = GAP + LEGEND_SCALE * FONT_HEIGHT,
    WIDEST_MARGIN = 300,
    BACKGROUND_GREY = 0x24,
    TITLE_COLOR = 0xf0f0f0,
    SUBTITLE_COLOR = 0x989898,
    FAILED_COLOR = 0xff6060
};

typedef struct {
    cuflame_image *thumbnail; /* NULL if the flame failed */
    char *title, *subtitle;
} Cell;

struct ContactSheet {
    Cell *cells;
    int count;
    int cell_size;
    int cell_width, cell_height; /* enough for every thumbnail so far */
    SheetLegend legend;
};

void contact_sheet_check(const char *path, const Command *command)
{
    cuflame_file_format format = path ? cuflame_file_format_of(path) : CUFLAME_FILE_PNG;
    if (format == CUFLAME_FILE_UNKNOWN || format == CUFLAME_FILE_EXR)
        usage_error(command, "--contact-sheet takes a file that ends in .png, .jpg or .ppm");
}

static int columns_for(size_t count)
{
    return (int)ceil(sqrt(fmax((double)count, 1)));
}

ContactSheet *contact_sheet_new(size_t capacity)
{
    return contact_sheet_new_with(capacity, (SheetLegend){0});
}

ContactSheet *contact_sheet_new_with(size_t capacity, SheetLegend legend)
{
    ContactSheet *sheet = allocated(malloc(sizeof *sheet));
    int fitting =
        USUAL_SHEET_WIDTH / (int)fmax(columns_for(capacity), (double)legend.columns.count) - GAP;
    *sheet = (ContactSheet){.cell_size = (int)fmin(fmax(fitting, SMALLEST_CELL), LARGEST_CELL),
                            .cell_width = SMALLEST_CELL,
                            .cell_height = 2 * FONT_HEIGHT,
                            .legend = legend};
    return sheet;
}

void contact_sheet_free(ContactSheet *sheet)
{
    if (!sheet)
        return;
    for (int i = 0; i < sheet->count; i++) {
        cuflame_image_free(sheet->cells[i].thumbnail);
        free(sheet->cells[i].title);
        free(sheet->cells[i].subtitle);
    }
    free(sheet->cells);
    free(sheet->legend.heading);
    strings_free(&sheet->legend.rows);
    strings_free(&sheet->legend.columns);
    free(sheet);
}

int contact_sheet_cell_size(const ContactSheet *sheet)
{
    return sheet->cell_size;
}

size_t contact_sheet_bytes(const ContactSheet *sheet)
{
    return 3 * (size_t)sheet->count * (size_t)sheet->cell_width * (size_t)sheet->cell_height;
}

void contact_sheet_add(ContactSheet *sheet, const cuflame_image *image, const char *title,
                       const char *subtitle)
{
    cuflame_image *thumbnail = image ? thumbnail_new(image, sheet->cell_size) : NULL;
    if (thumbnail && thumbnail->width > sheet->cell_width)
        sheet->cell_width = thumbnail->width;
    if (thumbnail && thumbnail->height > sheet->cell_height)
        sheet->cell_height = thumbnail->height;
    sheet->cells = grown(sheet->cells, (size_t)sheet->count, sizeof *sheet->cells);
    sheet->cells[sheet->count++] = (Cell){thumbnail, copy_text(title), copy_text(subtitle)};
}

static void paste(cuflame_image *onto, const cuflame_image *image, int left, int top)
{
    size_t row_size = 3 * (size_t)image->width;
    for (size_t y = 0; y < (size_t)image->height; y++)
        memcpy((uint8_t *)onto->pixels +
                   3 * (((size_t)top + y) * (size_t)onto->width + (size_t)left),
               (const uint8_t *)image->pixels + y * row_size, row_size);
}

static void draw_centred(const ContactSheet *sheet, cuflame_image *row, int left, int top,
                         const char *text, TextStyle style)
{
    style.max_width = sheet->cell_width;
    font_draw(row, left + (sheet->cell_width - font_measure(text, style)) / 2, top, text, style);
}

static void draw_cell(const ContactSheet *sheet, const Cell *cell, cuflame_image *row, int left)
{
    const cuflame_image *thumbnail = cell->thumbnail;
    if (thumbnail)
        paste(row, thumbnail, left + (sheet->cell_width - thumbnail->width) / 2,
              GAP + (sheet->cell_height - thumbnail->height) / 2);
    else
        draw_centred(sheet, row, left, GAP + sheet->cell_height / 2 - FONT_HEIGHT, "failed",
                     (TextStyle){.scale = 2, .rgb = FAILED_COLOR});
    int top = row->height - 2 * FONT_HEIGHT - 1;
    draw_centred(sheet, row, left, top, cell->title, (TextStyle){.scale = 1, .rgb = TITLE_COLOR});
    draw_centred(sheet, row, left, top + FONT_HEIGHT, cell->subtitle,
                 (TextStyle){.scale = 1, .rgb = SUBTITLE_COLOR});
}

/* In pixels, but for the counts of columns and rows. */
typedef struct {
    int columns, rows;
    int margin, pitch, width;
    int head_height, row_height;
} Layout;

/* Large, if the text fits that way. */
static TextStyle legend_style(const char *text, int room)
{
    bool fits = font_measure(text, (TextStyle){.scale = LEGEND_SCALE}) <= room;
    return (TextStyle){fits ? LEGEND_SCALE : 1, TITLE_COLOR, room};
}

static const char *longest_of(const Strings *texts)
{
    const char *longest = "";
    for (size_t i = 0; i < texts->count; i++)
        longest = strlen(texts->items[i]) > strlen(longest) ? texts->items[i] : longest;
    return longest;
}

static Layout lay_out(const ContactSheet *sheet)
{
    const SheetLegend *legend = &sheet->legend;
    const char *row_label = longest_of(&legend->rows);
    Layout layout = {.columns = legend->columns.count ? (int)legend->columns.count
                                                      : columns_for((size_t)sheet->count),
                     .margin = GAP,
                     .pitch = sheet->cell_width + GAP,
                     .row_height = GAP + sheet->cell_height + LABEL_HEIGHT};
    layout.rows = (sheet->count + layout.columns - 1) / layout.columns;
    if (*row_label)
        layout.margin += font_measure(row_label, legend_style(row_label, WIDEST_MARGIN)) + GAP;
    layout.width = layout.margin + layout.columns * layout.pitch;
    if (legend->heading) {
        int needed = font_measure(legend->heading, (TextStyle){.scale = 1}) + 2 * GAP;
        layout.width = needed > layout.width ? needed : layout.width;
        layout.head_height = (legend->columns.count ? 2 : 1) * LEGEND_LINE;
    }
    return layout;
}

static cuflame_image *empty_band(int width, int height)
{
    cuflame_image *band = allocated(cuflame_image_new(width, height, CUFLAME_RGB8, NULL));
    memset(band->pixels, BACKGROUND_GREY, 3 * (size_t)width * (size_t)height);
    return band;
}

static cuflame_image *draw_head(const ContactSheet *sheet, const Layout *layout)
{
    const SheetLegend *legend = &sheet->legend;
    cuflame_image *band = empty_band(layout->width, layout->head_height);
    font_draw(band, GAP, GAP, legend->heading,
              legend_style(legend->heading, layout->width - 2 * GAP));
    TextStyle style = legend_style(longest_of(&legend->columns), sheet->cell_width);
    for (size_t i = 0; i < legend->columns.count; i++)
        draw_centred(sheet, band, layout->margin + (int)i * layout->pitch,
                     band->height - style.scale * FONT_HEIGHT, legend->columns.items[i], style);
    return band;
}

static cuflame_image *draw_row(const ContactSheet *sheet, const Layout *layout, int row)
{
    cuflame_image *band = empty_band(layout->width, layout->row_height);
    for (int i = 0, first = row * layout->columns; i < layout->columns && first + i < sheet->count;
         i++)
        draw_cell(sheet, &sheet->cells[first + i], band, layout->margin + i * layout->pitch);
    const Strings *labels = &sheet->legend.rows;
    if (labels->count > 0) {
        const char *label = labels->items[(size_t)row % labels->count];
        TextStyle style = legend_style(longest_of(labels), WIDEST_MARGIN);
        font_draw(band, layout->margin - GAP - font_measure(label, style),
                  GAP + (sheet->cell_height - style.scale * FONT_HEIGHT) / 2, label, style);
    }
    return band;
}

/* Takes over the band. */
static bool write_band(cuflame_writer *writer, cuflame_image *band, cuflame_error *error)
{
    bool written = cuflame_writer_add(writer, band, error);
    cuflame_image_free(band);
    return written;
}

bool contact_sheet_save(const ContactSheet *sheet, const char *path, cuflame_error *error)
{
    if (sheet->count == 0)
        return true;
    Layout layout = lay_out(sheet);
    int height = layout.head_height + layout.rows * layout.row_height;
    cuflame_writer *writer =
        cuflame_writer_open(path, layout.width, height, CUFLAME_RGB8, NULL, error);
    bool written =
        writer && (!sheet->legend.heading || write_band(writer, draw_head(sheet, &layout), error));
    for (int row = 0; written && row < layout.rows; row++)
        written = write_band(writer, draw_row(sheet, &layout, row), error);
    cuflame_writer_free(writer);
    return written;
}
