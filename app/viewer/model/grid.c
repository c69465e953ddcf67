/* What can be done in a grid. */
#include "grid.h"

#include "basics.h"
#include "grid_cells.h"
#include "grid_layout.h"

#include <math.h>
#include <stdlib.h>

void grid_reset(Grid *grid, int count)
{
    for (int i = 0; i < grid->count; i++) {
        grid_cell_clear(&grid->cells[i]);
        cuflame_flame_free(grid->cells[i].flame);
    }
    free(grid->cells);
    grid->cells = count > 0 ? allocated(calloc((size_t)count, sizeof(Cell))) : NULL;
    grid->count = count;
    grid->selected = SDL_clamp(grid->selected, 0, SDL_max(count - 1, 0));
    grid->generation++;
}

void grid_outdate(Grid *grid, int index)
{
    if (index < grid->count) {
        grid_cell_clear(&grid->cells[index]);
        grid->generation++;
    }
}

static void follow_library(Viewer *viewer)
{
    int count = library_count(&viewer->library);
    if (viewer->pack.count != count)
        grid_reset(&viewer->pack, count);
}

void grid_toggle_pack(Viewer *viewer)
{
    Grid *pack = &viewer->pack;
    viewer->grid = viewer->grid == pack ? NULL : pack;
    if (viewer->grid) {
        follow_library(viewer);
        grid_select(viewer, library_number(&viewer->library, viewer->place));
        pack->scroll = pack->scroll_target;
    }
}

void grid_breed(Viewer *viewer)
{
    cuflame_flame *parent = viewer_copy_flame(viewer);
    if (!parent)
        return;
    Grid *grid = viewer->grid = &viewer->mutations;
    grid_reset(grid, MUTATION_CELLS);
    grid->cells[MUTATION_PARENT].flame = parent;
    grid->selected = MUTATION_PARENT;
}

void grid_go_back(Viewer *viewer)
{
    Place origin = viewer->library.sources[viewer->place.source].origin;
    int entries = cuflame_pack_count(viewer->library.sources[origin.source].pack);
    origin.entry = SDL_min(origin.entry, entries - 1); /* its file may have shrunk since */
    viewer_go(viewer, origin);
    if (viewer->grid == &viewer->mutations)
        grid_breed(viewer);
}

void grid_select(Viewer *viewer, int index)
{
    Grid *grid = viewer->grid;
    grid->selected = SDL_clamp(index, 0, grid->count - 1);
    GridLayout layout = grid_layout(grid, &viewer->canvas);
    int row = grid->selected / layout.columns;
    double lowest = (row + 1) * layout.row_pitch - layout.page.height;
    grid->scroll_target = clamped(grid->scroll_target, lowest, row * layout.row_pitch);
}

void grid_scroll(Viewer *viewer, double rows)
{
    viewer->grid->scroll_target += rows * grid_layout(viewer->grid, &viewer->canvas).row_pitch;
}

void grid_drag_bar(Viewer *viewer, double y)
{
    GridLayout layout = grid_layout(viewer->grid, &viewer->canvas);
    double share = (y - layout.page.y - layout.bar_length / 2) / layout.bar_travel;
    viewer->grid->scroll_target = clamped(share, 0, 1) * layout.max_scroll;
}

bool grid_point_at(Viewer *viewer, double x, double y)
{
    Grid *grid = viewer->grid;
    GridLayout layout = grid_layout(grid, &viewer->canvas);
    for (int i = layout.first_visible; i < layout.end_visible && y >= GRID_HEADER; i++) {
        Box cell = grid_thumbnail_box(&layout, i);
        cell.height += layout.label_height;
        if (box_holds(cell, x, y)) {
            viewer->redraw |= grid->selected != i;
            grid->selected = i;
            return true;
        }
    }
    return false;
}

void grid_choose(Viewer *viewer)
{
    Grid *grid = viewer->grid;
    const cuflame_flame *mutation = grid->cells[grid->selected].flame;
    if (!grid->of_mutations) {
        viewer_go(viewer, library_place(&viewer->library, grid->selected));
        viewer->grid = NULL;
    } else if (grid->selected == MUTATION_PARENT) {
        viewer->grid = NULL;
    } else if (mutation && viewer_adopt(viewer, mutation, "mutation")) {
        grid_breed(viewer);
    }
}

bool grid_update(Viewer *viewer)
{
    Grid *grid = viewer->grid;
    follow_library(viewer);
    GridLayout layout = grid_layout(grid, &viewer->canvas);
    grid->scroll_target = clamped(grid->scroll_target, 0, layout.max_scroll);
    double distance = grid->scroll_target - grid->scroll;
    grid->scroll = fabs(distance) < 1 ? grid->scroll_target : grid->scroll + 0.4 * distance;
    viewer->redraw |= distance != 0;
    bool out_of_sight =
        grid->selected < layout.first_visible || grid->selected >= layout.end_visible;
    if (distance == 0 && out_of_sight && layout.first_visible < layout.end_visible) {
        grid->selected = SDL_clamp(grid->selected, layout.first_visible, layout.end_visible - 1);
        viewer->redraw = true;
    }
    grid_cells_update(viewer);
    return distance != 0;
}
