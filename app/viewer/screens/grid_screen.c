/* Draws the grid that is open. */
#include "grid_screen.h"

static const SDL_Color COLOR_EMPTY = {26, 26, 32, 255}, COLOR_RIM = {44, 44, 53, 255};

typedef struct {
    const char *key, *meaning;
} Hint;

static void draw_header(Canvas *canvas, const char *title, const char *detail, const Hint *hints)
{
    const double y = GRID_HEADER / 2 + 2, gap = 7, between = 20;
    canvas_box(canvas, (Box){0, 0, canvas->width, GRID_HEADER}, 0, COLOR_BACKDROP);
    double left = GRID_MARGIN, right = canvas->width - GRID_MARGIN;
    left += canvas_text(canvas, left, y, (Pen){18, true, COLOR_TEXT, 0, 0}, title) + 14;

    Pen pen = {.size = 13, .color = COLOR_DIM};
    double width = 0;
    for (const Hint *hint = hints; hint->key; hint++)
        width += between + canvas_key_width(canvas, hint->key) + gap +
                 canvas_text_width(canvas, pen, hint->meaning);
    if (left + width < right) {
        double x = right -= width;
        for (const Hint *hint = hints; hint->key; hint++) {
            x += between + canvas_key(canvas, x + between, y, hint->key) + gap;
            x += canvas_text(canvas, x, y, pen, hint->meaning);
        }
    }
    pen.max_width = right - left;
    if (pen.max_width > 40)
        canvas_text(canvas, left, y + 2, pen, detail);
}

static void draw_thumbnail(Canvas *canvas, const GridCell *cell, Box box, bool selected)
{
    if (selected) {
        canvas_box(canvas, box_grown(box, 5), GRID_CORNER + 5, COLOR_ACCENT);
        canvas_box(canvas, box_grown(box, 3), GRID_CORNER + 3, COLOR_BACKDROP);
    }
    canvas_box(canvas, box_grown(box, 1), GRID_CORNER + 1, COLOR_RIM);
    if (cell->thumbnail) {
        SDL_Rect place = canvas_pixels(canvas, box);
        SDL_RenderCopy(canvas->renderer, cell->thumbnail, NULL, &place);
        return;
    }
    canvas_box(canvas, box, GRID_CORNER, COLOR_EMPTY);
    if (cell->failed)
        canvas_text(canvas, box.x + box.width / 2, box.y + box.height / 2,
                    (Pen){13, false, COLOR_ERROR, 0.5, box.width}, "Cannot be rendered");
}

static void draw_label(Canvas *canvas, const Document *document, int index, Box thumbnail,
                       bool selected)
{
    double y = thumbnail.y + thumbnail.height + 18;
    char number[16];
    SDL_snprintf(number, sizeof number, "%d", index + 1);
    bool on_view = index == document_number(document, document->selected);
    Pen pen = {.size = 12, .color = on_view ? COLOR_ACCENT : COLOR_DIM, .anchor = 1};
    double taken = canvas_text(canvas, thumbnail.x + thumbnail.width - 2, y, pen, number);

    pen = (Pen){.size = 13, .color = COLOR_TEXT, .max_width = thumbnail.width - taken - 16};
    pen.bold = selected;
    canvas_text(canvas, thumbnail.x + 2, y, pen,
                document_name(document, document_id(document, index)));
}

static void draw_parent_tag(Canvas *canvas, Box thumbnail)
{
    Pen pen = {.size = 12, .color = COLOR_TEXT};
    Box tag = {thumbnail.x + 8, thumbnail.y + 8, canvas_text_width(canvas, pen, "Parent") + 20, 24};
    canvas_box(canvas, tag, 12, COLOR_PANEL);
    canvas_text(canvas, tag.x + 10, tag.y + 12, pen, "Parent");
}

static void draw_scroll_bar(Canvas *canvas, const ThumbnailGrid *grid, const GridLayout *layout)
{
    if (layout->max_scroll == 0)
        return;
    double y = layout->page.y + layout->bar_travel * grid->scroll / layout->max_scroll;
    canvas_box(canvas, (Box){canvas->width - 14, y, 6, layout->bar_length}, 3,
               (SDL_Color){255, 255, 255, 70});
}

void grid_screen_draw(Canvas *canvas, const ThumbnailGrid *grid, const Document *document)
{
    static const Hint PACK_HINTS[] = {{"Enter", "Open"}, {"Esc", "Back"}, {0}};
    static const Hint MUTATION_HINTS[] = {{"Click", "Breed from it"},
                                          {"M", "Others"},
                                          {"Backspace", "Go back"},
                                          {"Esc", "Done"},
                                          {0}};
    GridLayout layout = grid_measure(grid);
    for (int i = layout.first_visible; i < layout.end_visible; i++) {
        Box box = grid_thumbnail_box(&layout, i);
        draw_thumbnail(canvas, &grid->cells[i], box, i == grid->selected);
        if (grid->kind == GRID_OF_FLAMES)
            draw_label(canvas, document, i, box, i == grid->selected);
        else if (i == MUTATION_PARENT)
            draw_parent_tag(canvas, box);
    }
    draw_scroll_bar(canvas, grid, &layout);

    if (grid->kind == GRID_OF_MUTATIONS) {
        draw_header(canvas, "Mutations", document_name(document, document->selected),
                    MUTATION_HINTS);
    } else {
        char title[32];
        SDL_snprintf(title, sizeof title, "%d flame%s", grid->count, grid->count == 1 ? "" : "s");
        int pack = document_id(document, grid->selected).pack;
        draw_header(canvas, title, document->packs[pack].title, PACK_HINTS);
    }
}
