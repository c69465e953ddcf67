/* Draws the grid that is open. */
#include "grid_screen.h"

#include "grid_layout.h"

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

static void draw_thumbnail(Canvas *canvas, const Cell *cell, Box box, bool selected)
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

static void draw_label(Viewer *viewer, int index, Box thumbnail)
{
    Canvas *canvas = &viewer->canvas;
    double y = thumbnail.y + thumbnail.height + 18;
    char number[16];
    SDL_snprintf(number, sizeof number, "%d", index + 1);
    bool on_view = index == library_number(&viewer->library, viewer->place);
    Pen pen = {.size = 12, .color = on_view ? COLOR_ACCENT : COLOR_DIM, .anchor = 1};
    double taken = canvas_text(canvas, thumbnail.x + thumbnail.width - 2, y, pen, number);

    pen = (Pen){.size = 13, .color = COLOR_TEXT, .max_width = thumbnail.width - taken - 16};
    pen.bold = index == viewer->grid->selected;
    canvas_text(canvas, thumbnail.x + 2, y, pen,
                library_name(&viewer->library, library_place(&viewer->library, index)));
}

static void draw_parent_tag(Canvas *canvas, Box thumbnail)
{
    Pen pen = {.size = 12, .color = COLOR_TEXT};
    Box tag = {thumbnail.x + 8, thumbnail.y + 8, canvas_text_width(canvas, pen, "Parent") + 20, 24};
    canvas_box(canvas, tag, 12, COLOR_PANEL);
    canvas_text(canvas, tag.x + 10, tag.y + 12, pen, "Parent");
}

static void draw_scroll_bar(Canvas *canvas, const Grid *grid, const GridLayout *layout)
{
    if (layout->max_scroll == 0)
        return;
    double y = layout->page.y + layout->bar_travel * grid->scroll / layout->max_scroll;
    canvas_box(canvas, (Box){canvas->width - 14, y, 6, layout->bar_length}, 3,
               (SDL_Color){255, 255, 255, 70});
}

void grid_screen_draw(Viewer *viewer)
{
    static const Hint PACK_HINTS[] = {{"Enter", "Open"}, {"Esc", "Back"}, {0}};
    static const Hint MUTATION_HINTS[] = {{"Click", "Breed from it"},
                                          {"M", "Others"},
                                          {"Backspace", "Go back"},
                                          {"Esc", "Done"},
                                          {0}};
    Canvas *canvas = &viewer->canvas;
    const Grid *grid = viewer->grid;
    GridLayout layout = grid_layout(grid, canvas);
    for (int i = layout.first_visible; i < layout.end_visible; i++) {
        Box box = grid_thumbnail_box(&layout, i);
        draw_thumbnail(canvas, &grid->cells[i], box, i == grid->selected);
        if (!grid->of_mutations)
            draw_label(viewer, i, box);
        else if (i == MUTATION_PARENT)
            draw_parent_tag(canvas, box);
    }
    draw_scroll_bar(canvas, grid, &layout);

    if (grid->of_mutations) {
        draw_header(canvas, "Mutations", library_name(&viewer->library, viewer->place),
                    MUTATION_HINTS);
    } else {
        char title[32];
        SDL_snprintf(title, sizeof title, "%d flame%s", grid->count, grid->count == 1 ? "" : "s");
        int source = library_place(&viewer->library, grid->selected).source;
        draw_header(canvas, title, viewer->library.sources[source].title, PACK_HINTS);
    }
}
