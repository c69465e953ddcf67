/* Where the cells of a grid lie in the window. */
#include "grid_layout.h"

#include "ranges.h"

#include <math.h>

static const double GAP = 16, LABEL_HEIGHT = 26, SMALLEST_WIDTH = 260;
/* A thumbnail's width over its height: as a rule, and at the most. */
static const double SHAPE = 16.0 / 9, WIDEST_SHAPE = 2.4;

static void set_columns(GridLayout *layout, int columns)
{
    layout->columns = columns;
    layout->column_pitch = (layout->page.width + GAP) / columns;
    layout->thumbnail_width = layout->column_pitch - GAP;
    layout->thumbnail_height = layout->thumbnail_width / SHAPE;
    layout->row_pitch = layout->thumbnail_height + layout->label_height + GAP;
}

static double rows_of(const GridLayout *layout, int count)
{
    return ceil((double)count / layout->columns);
}

/* Lowers the rows until they share the page. */
static void squeeze(GridLayout *layout, int count)
{
    layout->row_pitch = (layout->page.height + GAP - GRID_MARGIN) / rows_of(layout, count);
    layout->thumbnail_height = layout->row_pitch - GAP - layout->label_height;
}

/* A small pack gets thumbnails as large as will all fit, and a large one scrolls. */
static void arrange_pack(GridLayout *layout, int count)
{
    layout->label_height = LABEL_HEIGHT;
    int most = SDL_max(1, (int)((layout->page.width + GAP) / (SMALLEST_WIDTH + GAP)));
    for (int columns = SDL_min(2, most); columns <= most; columns++) {
        set_columns(layout, columns);
        GridLayout squeezed = *layout;
        squeeze(&squeezed, count);
        if (squeezed.thumbnail_height * WIDEST_SHAPE >= squeezed.thumbnail_width) {
            if (squeezed.row_pitch < layout->row_pitch)
                *layout = squeezed;
            return;
        }
    }
}

GridLayout grid_layout(const Canvas *canvas, GridKind kind, int count, double scroll)
{
    const double top = GRID_HEADER + 6; /* leaves room for the ring around the selection */
    GridLayout layout = {
        .page = {GRID_MARGIN, top, canvas->width - 2 * GRID_MARGIN, canvas->height - top},
        .top = top - scroll,
    };
    if (kind == GRID_OF_MUTATIONS) {
        set_columns(&layout, MUTATION_SIDE);
        squeeze(&layout, count);
    } else {
        arrange_pack(&layout, count);
    }

    layout.max_scroll = fmax(0, rows_of(&layout, count) * layout.row_pitch - layout.page.height);
    double groove = layout.page.height - 10;
    layout.bar_length = fmax(32, groove * groove / (groove + layout.max_scroll));
    layout.bar_travel = groove - layout.bar_length;
    double first_row = floor(scroll / layout.row_pitch);
    double end_row = ceil((scroll + layout.page.height) / layout.row_pitch);
    layout.first_visible = (int)clamped(first_row * layout.columns, 0, count);
    layout.end_visible = (int)clamped(end_row * layout.columns, 0, count);
    return layout;
}

Box grid_thumbnail_box(const GridLayout *layout, int index)
{
    int row = index / layout->columns, column = index % layout->columns;
    return (Box){layout->page.x + column * layout->column_pitch,
                 layout->top + row * layout->row_pitch, layout->thumbnail_width,
                 layout->thumbnail_height};
}
