/* Makes the pictures of a grid's cells, and the mutations that they show. */
#include "grid_cells.h"

#include "basics.h"
#include "grid_layout.h"
#include "preview.h"

#include <math.h>
#include <stdlib.h>

/* Samples a pixel: every cell in sight gets one pass before any gets the next. */
enum { PASSES = 2 };
static const double CPU_QUALITY[PASSES] = {10, 150}, GPU_QUALITY[PASSES] = {100, 2000};
/* This many thumbnails are kept on each side of those in sight. */
enum { KEPT = 100 };

typedef struct {
    Task task;
    Grid *grid;
    SDL_Renderer *renderer;
    unsigned generation;
    int index;
    cuflame_flame *flame;
    bool mutate; /* then `flame` is the parent at first, and in the end the child */
    uint64_t seed;
    SDL_Point size;
    int corner;
    int pass;
    SDL_Surface *surface;
} Order;

static bool mutate(Order *order)
{
    cuflame_breeding_options options = {.seed = order->seed};
    cuflame_flame *child = cuflame_flame_mutate(order->flame, &options, &order->task.error);
    cuflame_flame_free(order->flame);
    order->flame = child;
    return child != NULL;
}

static bool is_wanted(void *user, double share)
{
    (void)share;
    return !((Task *)user)->cancelled;
}

static bool render_thumbnail(void *user, cuflame_device *device, cuflame_error *error)
{
    Order *order = user;
    const double *qualities = is_gpu(cuflame_device_describe(device)) ? GPU_QUALITY : CPU_QUALITY;
    cuflame_flame *small = copy_flame(order->flame);
    preview_simplify(small, order->size.x, order->size.y, qualities[order->pass]);
    cuflame_render *render = cuflame_render_start(device, small, NULL, error);
    if (render && cuflame_render_run(render, is_wanted, order, error))
        order->surface = preview_develop(render, small, NULL, error);
    cuflame_render_free(render);
    cuflame_flame_free(small);
    if (order->surface)
        round_corners(order->surface, order->corner);
    return order->surface != NULL;
}

static bool run_order(Task *task, Worker *worker)
{
    Order *order = (Order *)task;
    return (!order->mutate || mutate(order)) && worker_use_device(worker, render_thumbnail);
}

void grid_cell_clear(Cell *cell)
{
    if (cell->thumbnail)
        SDL_DestroyTexture(cell->thumbnail);
    *cell = (Cell){.flame = cell->flame};
}

static void finish_order(Task *task)
{
    Order *order = (Order *)task;
    if (order->generation == order->grid->generation) {
        Cell *cell = &order->grid->cells[order->index];
        int passes = cell->passes + 1;
        grid_cell_clear(cell);
        cell->passes = passes;
        cell->failed = !task->succeeded;
        if (task->succeeded)
            cell->thumbnail = SDL_CreateTextureFromSurface(order->renderer, order->surface);
        if (task->succeeded && order->mutate)
            cell->flame = copy_flame(order->flame);
    }
    SDL_FreeSurface(order->surface);
    cuflame_flame_free(order->flame);
}

static void order_thumbnail(Viewer *viewer, Grid *grid, int index)
{
    Cell *cell = &grid->cells[index];
    const cuflame_flame *flame =
        grid->of_mutations
            ? grid->cells[cell->flame ? index : MUTATION_PARENT].flame
            : library_flame(&viewer->library, library_place(&viewer->library, index));
    if (!flame) {
        cell->failed = viewer->redraw = true;
        return;
    }
    Order *order = allocated(malloc(sizeof *order));
    *order = (Order){
        .task = {.run = run_order, .finish = finish_order},
        .grid = grid,
        .renderer = viewer->canvas.renderer,
        .generation = grid->generation,
        .index = index,
        .flame = copy_flame(flame),
        .mutate = grid->of_mutations && !cell->flame,
        .size = grid->thumbnail_size,
        .corner = (int)lround(GRID_CORNER * viewer->canvas.scale),
        .pass = cell->passes,
    };
    if (order->mutate)
        order->seed = viewer->next_seed++;
    worker_submit(viewer->errands, &order->task);
}

/* Old thumbnails stay on show, stretched, until they are replaced. */
static void follow_size(Grid *grid, SDL_Rect size)
{
    if (size.w == grid->thumbnail_size.x && size.h == grid->thumbnail_size.y)
        return;
    grid->thumbnail_size = (SDL_Point){size.w, size.h};
    grid->generation++;
    for (int i = 0; i < grid->count; i++)
        grid->cells[i].passes = 0;
}

/* The cell in sight that has had the fewest passes, the selected one first; or -1. */
static int neediest(const Grid *grid, const GridLayout *layout)
{
    int best = -1, best_rank = 2 * PASSES;
    for (int i = layout->first_visible; i < layout->end_visible; i++) {
        int rank = 2 * grid->cells[i].passes + (i != grid->selected);
        if (!grid->cells[i].failed && rank < best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

void grid_cells_update(Viewer *viewer)
{
    Grid *grid = viewer->grid;
    GridLayout layout = grid_layout(grid, &viewer->canvas);
    follow_size(grid, canvas_pixels(&viewer->canvas, grid_thumbnail_box(&layout, 0)));
    for (int i = 0; i < grid->count; i++)
        if (i < layout.first_visible - KEPT || i >= layout.end_visible + KEPT)
            grid_cell_clear(&grid->cells[i]);

    for (int index; !worker_current(viewer->errands) && (index = neediest(grid, &layout)) >= 0;)
        order_thumbnail(viewer, grid, index);
}
