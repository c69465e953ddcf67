/* A grid of thumbnails that scrolls, with one of them selected. */
#include "thumbnail_grid.h"

#include "allocation.h"
#include "ranges.h"

#include <math.h>
#include <stdlib.h>

void grid_drop_thumbnail(GridCell *cell)
{
    if (cell->thumbnail)
        SDL_DestroyTexture(cell->thumbnail);
    *cell = (GridCell){.serial = cell->serial, .flame = cell->flame};
}

void grid_reset(ThumbnailGrid *grid, int count)
{
    for (int i = 0; i < grid->count; i++) {
        grid_drop_thumbnail(&grid->cells[i]);
        cuflame_flame_free(grid->cells[i].flame);
    }
    free(grid->cells);
    grid->cells = count > 0 ? allocated(calloc((size_t)count, sizeof(GridCell))) : NULL;
    grid->count = count;
    grid->selected = SDL_clamp(grid->selected, 0, SDL_max(count - 1, 0));
    grid->generation++;
}

GridLayout grid_measure(const ThumbnailGrid *grid)
{
    return grid_layout(&grid->window->canvas, grid->kind, grid->count, grid->scroll);
}

void grid_select(ThumbnailGrid *grid, int index)
{
    grid->selected = SDL_clamp(index, 0, grid->count - 1);
    GridLayout layout = grid_measure(grid);
    int row = grid->selected / layout.columns;
    double lowest = (row + 1) * layout.row_pitch - layout.page.height;
    grid->scroll_target = clamped(grid->scroll_target, lowest, row * layout.row_pitch);
}

bool grid_point_at(ThumbnailGrid *grid, double x, double y)
{
    GridLayout layout = grid_measure(grid);
    for (int i = layout.first_visible; i < layout.end_visible && y >= GRID_HEADER; i++) {
        Box cell = grid_thumbnail_box(&layout, i);
        cell.height += layout.label_height;
        if (box_holds(cell, x, y)) {
            grid->window->needs_drawing |= grid->selected != i;
            grid->selected = i;
            return true;
        }
    }
    return false;
}

void grid_scroll(ThumbnailGrid *grid, double rows)
{
    grid->scroll_target += rows * grid_measure(grid).row_pitch;
}

void grid_drag_bar(ThumbnailGrid *grid, double y)
{
    GridLayout layout = grid_measure(grid);
    double share = (y - layout.page.y - layout.bar_length / 2) / layout.bar_travel;
    grid->scroll_target = clamped(share, 0, 1) * layout.max_scroll;
}

static void keep_selection_in_sight(ThumbnailGrid *grid, const GridLayout *layout)
{
    int first = layout->first_visible, last = layout->end_visible - 1;
    if (first <= last && (grid->selected < first || grid->selected > last)) {
        grid->selected = SDL_clamp(grid->selected, first, last);
        grid->window->needs_drawing = true;
    }
}

bool grid_glide(ThumbnailGrid *grid)
{
    GridLayout layout = grid_measure(grid);
    grid->scroll_target = clamped(grid->scroll_target, 0, layout.max_scroll);
    double distance = grid->scroll_target - grid->scroll;
    if (distance == 0) {
        keep_selection_in_sight(grid, &layout);
        return false;
    }
    grid->scroll = fabs(distance) < 1 ? grid->scroll_target : grid->scroll + 0.4 * distance;
    grid->window->needs_drawing = true;
    return true;
}
