/* Renders a flame into a new picture file. */
#include "export_task.h"

#include "draft.h"

#include <stdlib.h>

static const char *path_to_write(const ExportTask *task)
{
    return task->draft ? task->draft : task->path;
}

static bool note_progress(void *user, double share)
{
    ExportTask *task = user;
    task->percent = (int)(100 * share);
    return true;
}

static bool write_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    ExportTask *task = user;
    if (!task->writer)
        task->writer = cuflame_writer_open(path_to_write(task), task->width, task->height,
                                           rows->format, &task->write_options, error);
    return task->writer && cuflame_writer_add(task->writer, rows, error);
}

static void close_writer(void *user)
{
    ExportTask *task = user;
    cuflame_writer_free(task->writer);
    task->writer = NULL;
}

static bool render_picture(ExportTask *task)
{
    Worker *worker = task->base.worker;
    cuflame_request *request = worker_request(worker, &task->settings);
    cuflame_request_set_flame(request, task->flame);
    cuflame_request_set_format(request, task->format);
    cuflame_request_set_progress(request, note_progress, task);
    cuflame_request_set_strips(request, 1); /* so a picture that fits comes as rows too */
    cuflame_request_set_rows(request, write_rows, task->draft ? close_writer : NULL, task);
    bool rendered = cuflame_request_run(request, worker_devices(worker), NULL, &task->base.error);
    cuflame_request_free(request);
    close_writer(task);
    return rendered;
}

/* Gives the draft a name that no file has. */
static bool keep_draft(ExportTask *task)
{
    char *file = path_behind_link(task->path);
    char *kept = draft_keep_as_new(task->draft, file, &task->base.error);
    free(file);
    if (!kept)
        return false;
    free(task->path);
    task->path = kept;
    return true;
}

bool export_task_run(Task *base)
{
    ExportTask *task = (ExportTask *)base;
    return cuflame_writer_check(path_to_write(task), task->width, task->height, task->format,
                                &task->write_options, &base->error) &&
           render_picture(task) && (!task->draft || keep_draft(task));
}
