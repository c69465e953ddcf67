/* Takes the flame on view out of the window. */
#include "saving.h"

#include "basics.h"
#include "draft.h"
#include "message.h"
#include "output_names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Task task;
    Viewer *viewer;
    cuflame_flame *flame;
    cuflame_render_options options;
    int width, height;
    cuflame_pixel_format format;
    cuflame_write_options write_options;
    cuflame_writer *writer;
    char *path;  /* as it is wanted, and in the end as it was written */
    char *draft; /* NULL for a stream */
    atomic_int percent;
} Export;

/* Release it with free(). */
static char *picture_path(const Viewer *viewer)
{
    const Source *source = &viewer->library.sources[viewer->place.source];
    const char *name = library_entry(&viewer->library, viewer->place)->name;
    char *pattern =
        destination_pattern(&viewer->settings->destination, *name ? "{name}" : "{file}");
    Job fields = {.file = source->title,
                  .index = viewer->place.entry,
                  .name = (char *)name,
                  .is_frame = viewer->timeline.animation != NULL,
                  .frame = (int)floor(viewer->timeline.time)};
    char *path = pattern_expand(pattern, &fields);
    free(pattern);
    return path;
}

/* Gives a draft its name, which replaces `path`. A stream has no draft. */
static bool keep(const char *draft, char **path, cuflame_error *error)
{
    if (!draft)
        return true;
    char *kept = draft_keep_as_new(draft, *path, error);
    if (kept) {
        free(*path);
        *path = kept;
    }
    return kept != NULL;
}

static void report(Viewer *viewer, bool saved, const char *path, const cuflame_error *error)
{
    if (saved) {
        message("saved %s", path);
        viewer_notice(viewer, NOTICE_NEWS, "Saved %s", path);
    } else {
        viewer_notice(viewer, NOTICE_ERROR, "not saved: %s", error->message);
    }
}

/* ---- The picture ---- */

static bool note_progress(void *user, double share)
{
    Export *export = user;
    export->percent = (int)(100 * share);
    return !export->task.cancelled;
}

static bool write_rows(void *user, const cuflame_image *rows, cuflame_error *error)
{
    Export *export = user;
    if (!export->writer) {
        export->writer =
            cuflame_writer_open(export->draft ? export->draft : export->path, export->width,
                                export->height, rows->format, &export->write_options, error);
    }
    return export->writer && cuflame_writer_add(export->writer, rows, error);
}

static bool run_export(Task *task, Worker *worker)
{
    Export *export = (Export *)task;
    const Engine *engine = worker_engine(worker);
    if (!engine->device) {
        task->error = engine->failure;
        return false;
    }
    cuflame_print print = {.flame = export->flame,
                           .format = export->format,
                           .take_rows = write_rows,
                           .progress = note_progress,
                           .user = export};
    bool saved =
        cuflame_writer_check(export->path, export->width, export->height, export->format,
                             &export->write_options, &task->error) &&
        cuflame_render_strips(engine->device, &print, &export->options, NULL, &task->error) &&
        keep(export->draft, &export->path, &task->error);
    cuflame_writer_free(export->writer);
    return saved;
}

static void finish_export(Task *task)
{
    Export *export = (Export *)task;
    report(export->viewer, task->succeeded, export->path, &task->error);
    if (!task->succeeded)
        export->viewer->quit_requests = 0; /* the message is to be seen */
    cuflame_flame_free(export->flame);
    free(export->path);
    free(export->draft);
}

void saving_picture(Viewer *viewer)
{
    cuflame_flame *flame = viewer_copy_flame(viewer);
    if (!flame)
        return;
    const Destination *destination = &viewer->settings->destination;
    Export *export = allocated(malloc(sizeof *export));
    *export = (Export){
        .task = {.run = run_export, .finish = finish_export},
        .viewer = viewer,
        .flame = flame,
        .options = viewer->painter.options,
        .width = cuflame_flame_camera(flame)->width,
        .height = cuflame_flame_camera(flame)->height,
        .format = destination_pixels(destination),
        .write_options = destination_write_options(destination, viewer->settings->engine.threads),
        .path = picture_path(viewer),
    };
    export->draft = draft_path(export->path);
    export->write_options.flame = flame;
    export->write_options.seed = export->options.seed;
    worker_submit(viewer->saver, &export->task);
}

bool saving_progress(const Viewer *viewer, char *text, size_t size)
{
    const Export *export = (const Export *)worker_current(viewer->saver);
    if (export)
        SDL_snprintf(text, size, "Saving a picture of %d \u00d7 %d: %d%%%s%s", export->width,
                     export->height, (int)export->percent,
                     export->task.next ? ", with more to follow" : "",
                     viewer->quit_requests ? ". Quit again to give it up." : "");
    return export != NULL;
}

/* ---- The flame ---- */

/* NULL, after a notice if there is a flame. Release it with free(). */
static char *flame_xml(Viewer *viewer)
{
    cuflame_error error;
    cuflame_flame *flame = viewer_copy_flame(viewer);
    char *xml = flame ? cuflame_flame_to_xml(flame, &error) : NULL;
    if (flame && !xml)
        viewer_notice(viewer, NOTICE_ERROR, "%s", error.message);
    cuflame_flame_free(flame);
    return xml;
}

/* Where its picture would go, but for the extension. Release it with free(). */
static char *flame_path(const Viewer *viewer)
{
    char *picture = picture_path(viewer);
    if (cuflame_file_is_stream(picture))
        return picture;
    if (cuflame_file_format_of(picture) != CUFLAME_FILE_UNKNOWN)
        *strrchr(picture, '.') = '\0';
    char *path = format_text("%s.flame", picture);
    free(picture);
    return path;
}

void saving_flame(Viewer *viewer)
{
    char *xml = flame_xml(viewer);
    if (!xml)
        return;
    cuflame_error error;
    char *path = flame_path(viewer), *draft = draft_path(path);
    bool saved = cuflame_file_save(draft ? draft : path, xml, strlen(xml), &error) &&
                 keep(draft, &path, &error);
    report(viewer, saved, path, &error);
    free(draft);
    free(path);
    free(xml);
}

void saving_to_clipboard(Viewer *viewer)
{
    char *xml = flame_xml(viewer);
    if (xml && SDL_SetClipboardText(xml) == 0)
        viewer_notice(viewer, NOTICE_NEWS, "Copied the flame");
    else if (xml)
        viewer_notice(viewer, NOTICE_ERROR, "not copied: %s", SDL_GetError());
    free(xml);
}
