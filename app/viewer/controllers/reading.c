/* Reads a file or a text of flames as the command line says. */
#include "reading.h"

#include "allocation.h"
#include "failure.h"
#include "message.h"

#include <stdlib.h>

/* A flame that the options make invalid says so when it is rendered. One that only lacks a path is
 * named here, and a file fails if all its flames do. */
static bool override_all(const ReadTask *task, cuflame_error *error)
{
    const Overrides *overrides = &task->settings->overrides;
    int count = cuflame_pack_count(task->flames), lacking = 0;
    for (int i = 0; i < count; i++) {
        cuflame_entry entry = *cuflame_pack_entry(task->flames, i);
        if (!entry.flame || overrides_apply(overrides, entry.flame, error) ||
            overrides->amendments.count == 0)
            continue;
        if (++lacking < count)
            message_about_entry(task->path ? task->path : "pasted", i,
                                &(cuflame_entry){.name = entry.name, .error = error->message});
    }
    return lacking < count;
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
    if (task->flames && !override_all(task, &task->base.error)) {
        cuflame_pack_free(task->flames);
        task->flames = NULL;
    }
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
