/* Makes the pictures of a grid's cells, and the mutations that they show. */
#include "thumbnails.h"

#include "allocation.h"
#include "preview.h"
#include "surface.h"

#include <math.h>
#include <stdlib.h>

/* Samples a pixel: every cell in sight gets one pass before any gets the next. */
enum { PASSES = 2 };
static const double CPU_QUALITY[PASSES] = {10, 150}, GPU_QUALITY[PASSES] = {100, 2000};
/* This many thumbnails are kept on each side of those in sight. */
enum { KEPT = 100 };

typedef struct {
    Task base;
    ThumbnailGrid *grid; /* the window's thread's alone */
    unsigned generation;
    int index;
    uint64_t serial;
    cuflame_flame *flame;
    bool mutate; /* then `flame` is the parent at first, and in the end the child */
    uint64_t seed;
    Exposing exposing;
    SDL_Point size;
    int corner;
    int pass;
    SDL_Surface *surface;
} ThumbnailTask;

/* ---- On the worker's thread ---- */

static bool mutate(ThumbnailTask *task)
{
    cuflame_breeding_options options = {.seed = task->seed};
    cuflame_flame *child = cuflame_flame_mutate(task->flame, &options, &task->base.error);
    cuflame_flame_free(task->flame);
    task->flame = child;
    return child != NULL;
}

static bool is_wanted(void *user, double share)
{
    (void)share;
    return !((Task *)user)->cancelled;
}

static bool render_thumbnail(void *user, cuflame_device *device, cuflame_error *error)
{
    ThumbnailTask *task = user;
    const double *qualities = is_gpu(cuflame_device_describe(device)) ? GPU_QUALITY : CPU_QUALITY;
    cuflame_flame *small = copy_flame(task->flame);
    cuflame_flame_shrink(small, task->size.x, task->size.y, CUFLAME_THUMBNAIL_QUICK,
                         qualities[task->pass]);
    cuflame_render *render =
        preview_start(task->base.worker, device, small, &(RenderSettings){0}, error);
    if (render && cuflame_render_run(render, is_wanted, task, error) &&
        preview_expose(render, small, task->exposing, 0, error))
        task->surface = preview_develop(render, small, NULL, error);
    cuflame_render_free(render);
    cuflame_flame_free(small);
    if (task->surface)
        surface_round_corners(task->surface, task->corner);
    return task->surface != NULL;
}

static bool run_task(Task *base)
{
    ThumbnailTask *task = (ThumbnailTask *)base;
    return (!task->mutate || mutate(task)) &&
           cuflame_device_choice_use(worker_devices(base->worker), render_thumbnail, task,
                                     &base->error);
}

/* ---- On the window's thread ---- */

static void fill_cell(GridCell *cell, const ThumbnailTask *task)
{
    int passes = cell->passes + 1;
    grid_drop_thumbnail(cell);
    cell->passes = passes;
    cell->failed = !task->base.succeeded;
    if (cell->failed)
        return;
    SDL_Renderer *renderer = task->grid->window->canvas.renderer;
    cell->thumbnail = SDL_CreateTextureFromSurface(renderer, task->surface);
    if (task->mutate)
        cell->flame = copy_flame(task->flame);
}

static void finish_task(Task *base)
{
    ThumbnailTask *task = (ThumbnailTask *)base;
    const ThumbnailGrid *grid = task->grid;
    if (task->generation == grid->generation && task->serial == grid->cells[task->index].serial)
        fill_cell(&grid->cells[task->index], task);
    SDL_FreeSurface(task->surface);
    cuflame_flame_free(task->flame);
}

/* The parent, for a mutation that is still to be bred. */
static const cuflame_flame *flame_of_cell(const Document *document, const ThumbnailGrid *grid,
                                          int index)
{
    if (grid->kind == GRID_OF_FLAMES)
        return document_flame(document, document_id(document, index));
    return grid->cells[grid->cells[index].flame ? index : MUTATION_PARENT].flame;
}

/* An edited flame has its exposure already, and so has a mutation. */
static Exposing exposing_of_cell(const ThumbnailMaker *maker, const ThumbnailGrid *grid, int index)
{
    if (grid->kind != GRID_OF_FLAMES)
        return (Exposing){0};
    FlameId id = document_id(maker->document, index);
    cuflame_flame *as_read = document_entry(maker->document, id)->flame;
    return document_version(maker->document, id)->edited
               ? (Exposing){0}
               : depth_exposing(maker->depth, as_read, as_read);
}

static void order_thumbnail(ThumbnailMaker *maker, ThumbnailGrid *grid, int index)
{
    GridCell *cell = &grid->cells[index];
    const cuflame_flame *flame = flame_of_cell(maker->document, grid, index);
    if (!flame) {
        cell->failed = grid->window->needs_drawing = true;
        return;
    }
    ThumbnailTask *task = allocated(malloc(sizeof *task));
    *task = (ThumbnailTask){
        .base = {.run = run_task, .finish = finish_task},
        .grid = grid,
        .generation = grid->generation,
        .index = index,
        .serial = cell->serial,
        .flame = copy_flame(flame),
        .mutate = grid->kind == GRID_OF_MUTATIONS && !cell->flame,
        .exposing = exposing_of_cell(maker, grid, index),
        .size = grid->thumbnail_size,
        .corner = (int)lround(GRID_CORNER * grid->window->canvas.scale),
        .pass = cell->passes,
    };
    if (task->mutate)
        task->seed = maker->next_seed++;
    worker_submit(maker->worker, &task->base);
}

/* Old thumbnails stay on show, stretched, until they are replaced. */
static void follow_size(ThumbnailGrid *grid, const GridLayout *layout)
{
    SDL_Rect size = canvas_pixels(&grid->window->canvas, grid_thumbnail_box(layout, 0));
    if (size.w == grid->thumbnail_size.x && size.h == grid->thumbnail_size.y)
        return;
    grid->thumbnail_size = (SDL_Point){size.w, size.h};
    grid->generation++;
    for (int i = 0; i < grid->count; i++)
        grid->cells[i].passes = 0;
}

static void follow_edits(ThumbnailGrid *grid, const GridLayout *layout, const Document *document)
{
    for (int i = layout->first_visible; i < layout->end_visible; i++) {
        uint64_t serial = document_version(document, document_id(document, i))->serial;
        if (grid->cells[i].serial != serial) {
            grid_drop_thumbnail(&grid->cells[i]);
            grid->cells[i].serial = serial;
        }
    }
}

static void drop_distant(ThumbnailGrid *grid, const GridLayout *layout)
{
    for (int i = 0; i < grid->count; i++)
        if (i < layout->first_visible - KEPT || i >= layout->end_visible + KEPT)
            grid_drop_thumbnail(&grid->cells[i]);
}

/* The cell in sight that has had the fewest passes, the selected one first; or -1. */
static int neediest(const ThumbnailGrid *grid, const GridLayout *layout)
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

void thumbnails_update(ThumbnailMaker *maker, ThumbnailGrid *grid)
{
    GridLayout layout = grid_measure(grid);
    follow_size(grid, &layout);
    if (grid->kind == GRID_OF_FLAMES)
        follow_edits(grid, &layout, maker->document);
    drop_distant(grid, &layout);
    for (int index; !worker_current(maker->worker) && (index = neediest(grid, &layout)) >= 0;)
        order_thumbnail(maker, grid, index);
}
