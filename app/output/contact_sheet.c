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
    ContactSheet *sheet = allocated(malloc(sizeof *sheet));
    int fitting = USUAL_SHEET_WIDTH / columns_for(capacity) - GAP;
    *sheet = (ContactSheet){.cell_size = (int)fmin(fmax(fitting, SMALLEST_CELL), LARGEST_CELL),
                            .cell_width = SMALLEST_CELL,
                            .cell_height = 2 * FONT_HEIGHT};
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

bool contact_sheet_save(const ContactSheet *sheet, const char *path, cuflame_error *error)
{
    if (sheet->count == 0)
        return true;
    int columns = columns_for((size_t)sheet->count), rows = (sheet->count + columns - 1) / columns;
    int pitch = sheet->cell_width + GAP, width = columns * pitch + GAP;
    int row_height = GAP + sheet->cell_height + LABEL_HEIGHT;
    cuflame_image *row = allocated(cuflame_image_new(width, row_height, CUFLAME_RGB8, NULL));
    cuflame_writer *writer =
        cuflame_writer_open(path, width, rows * row_height, CUFLAME_RGB8, NULL, error);
    bool written = writer;
    for (int first = 0; written && first < sheet->count; first += columns) {
        memset(row->pixels, BACKGROUND_GREY, 3 * (size_t)width * (size_t)row_height);
        for (int i = 0; i < columns && first + i < sheet->count; i++)
            draw_cell(sheet, &sheet->cells[first + i], row, GAP + i * pitch);
        written = cuflame_writer_add(writer, row, error);
    }
    cuflame_writer_free(writer);
    cuflame_image_free(row);
    return written;
}
