/* Reads a file or a text of flames as the command line says. */
#include "reading.h"

#include "allocation.h"
#include "failure.h"

#include <stdlib.h>

struct stat stamp_of(const char *path)
{
    struct stat stamp;
    return stat(path, &stamp) == 0 ? stamp : (struct stat){0};
}

bool is_same_stamp(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

/* A flame that the options make invalid says so when it is rendered. */
static void override_all(const Overrides *overrides, const cuflame_pack *flames)
{
    for (int i = 0; i < cuflame_pack_count(flames); i++) {
        cuflame_flame *flame = cuflame_pack_entry(flames, i)->flame;
        if (flame)
            overrides_apply(overrides, flame, &(cuflame_error){0});
    }
}

bool read_now(ReadTask *task)
{
    const ReadSettings *settings = task->settings;
    Picking all = {.ignore_unknown = settings->picking.ignore_unknown,
                   .replaced = overrides_replaced(&settings->overrides)};
    if (task->xml) {
        task->flames = input_parse(task->xml, &all, &task->base.error);
    } else {
        Input input;
        task->stamp = stamp_of(task->path);
        task->flames = input_read(&input, task->path, &all, &task->base.error) ? input.pack : NULL;
    }
    if (task->flames)
        override_all(&settings->overrides, task->flames);
    return task->flames != NULL;
}

static bool run_task(Task *task)
{
    if (task->cancelled)
        return set_error(&task->error, CUFLAME_CANCELLED, "cancelled");
    return read_now((ReadTask *)task);
}

void read_later(Worker *worker, ReadTask task)
{
    ReadTask *copy = allocated(malloc(sizeof *copy));
    *copy = task;
    copy->base.run = run_task;
    worker_submit(worker, &copy->base);
}
