/* Reads the sets of palettes that the editor offers. */
#include "palette_shelf.h"

#include "allocation.h"

#include <stdlib.h>

typedef struct {
    Task base;
    char *path; /* NULL for flam3's */
    cuflame_palettes *palettes;
} ShelfTask;

const cuflame_palettes *shelf_palettes(const PaletteShelf *shelf)
{
    return shelf->shown == SHELF_OWN ? shelf->editor->view->document->palettes
                                     : shelf->loaded[shelf->shown];
}

static bool run_task(Task *base)
{
    ShelfTask *task = (ShelfTask *)base;
    task->palettes = task->path ? cuflame_palettes_read(task->path, &base->error)
                                : cuflame_palettes_flam3(&base->error);
    return task->palettes != NULL;
}

static void finish_task(Task *base)
{
    ShelfTask *task = (ShelfTask *)base;
    PaletteShelf *shelf = base->user;
    if (base->succeeded) {
        shelf->shown = task->path ? SHELF_FILE : SHELF_FLAM3;
        cuflame_palettes_free(shelf->loaded[shelf->shown]);
        shelf->loaded[shelf->shown] = task->palettes;
        if (cuflame_palettes_count(task->palettes) == 1 && !base->cancelled)
            editor_set_palette(shelf->editor, task->palettes, 0);
    } else {
        toast_show(shelf->editor->view->toast, TOAST_ERROR, "%s: %s",
                   task->path ? task->path : "flam3's palettes", base->error.message);
    }
    free(task->path);
}

void shelf_open_file(PaletteShelf *shelf, const char *path)
{
    ShelfTask *task = allocated(malloc(sizeof *task));
    *task = (ShelfTask){.base = {.run = run_task, .finish = finish_task, .user = shelf},
                        .path = path ? copy_text(path) : NULL};
    worker_submit(shelf->editor->view->background_worker, &task->base);
}

void shelf_open_flam3(PaletteShelf *shelf)
{
    if (shelf->loaded[SHELF_FLAM3])
        shelf->shown = SHELF_FLAM3;
    else
        shelf_open_file(shelf, NULL);
}

void shelf_release(PaletteShelf *shelf)
{
    for (int i = 0; i < SHELF_COUNT; i++)
        cuflame_palettes_free(shelf->loaded[i]);
}
