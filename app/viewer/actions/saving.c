/* Takes the flame on view out of the window. */
#include "saving.h"

#include "basics.h"
#include "draft.h"
#include "message.h"
#include "output_names.h"
#include "unsaved.h"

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

/* What the flame at a place puts into a file's name. */
static Job fields_of(const Viewer *viewer, Place place)
{
    return (Job){.file = viewer->library.sources[place.source].title,
                 .index = place.entry,
                 .name = (char *)library_entry(&viewer->library, place)->name,
                 .is_frame = viewer->timeline.animation != NULL,
                 .frame = (int)floor(viewer->timeline.time)};
}

/* Release it with free(). */
static char *picture_path(const Viewer *viewer, Job fields)
{
    char *pattern =
        destination_pattern(&viewer->settings->destination, *fields.name ? "{name}" : "{file}");
    char *path = pattern_expand(pattern, &fields);
    free(pattern);
    return path;
}

/* Gives a draft its name, which replaces `path`. A stream has no draft. */
static bool keep(const char *draft, char **path, cuflame_error *error)
{
    if (!draft)
        return true;
    char *file = path_behind_link(*path), *kept = draft_keep_as_new(draft, file, error);
    free(file);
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

static bool print_picture(void *user, cuflame_device *device, cuflame_error *error)
{
    Export *export = user;
    cuflame_print print = {.flame = export->flame,
                           .format = export->format,
                           .take_rows = write_rows,
                           .progress = note_progress,
                           .user = export};
    bool printed = cuflame_render_strips(device, &print, &export->options, NULL, error);
    /* Another device would begin again, and a stream cannot take back its rows. */
    if (!printed && export->writer && !export->draft)
        error->status = CUFLAME_IO_FAILED;
    cuflame_writer_free(export->writer);
    export->writer = NULL;
    return printed;
}

static bool run_export(Task *task, Worker *worker)
{
    Export *export = (Export *)task;
    return cuflame_writer_check(export->draft ? export->draft : export->path, export->width,
                                export->height, export->format, &export->write_options,
                                &task->error) &&
           worker_use_device(worker, print_picture) &&
           keep(export->draft, &export->path, &task->error);
}

static void finish_export(Task *task)
{
    Export *export = (Export *)task;
    Viewer *viewer = export->viewer;
    report(viewer, task->succeeded, export->path, &task->error);
    bool holds_flame = task->succeeded && export->write_options.format == CUFLAME_FILE_PNG;
    char *xml = holds_flame ? cuflame_flame_to_xml(export->flame, NULL) : NULL;
    if (xml)
        unsaved_strike(viewer, xml);
    free(xml);
    if (!task->succeeded && viewer->quitting == QUIT_WAITING)
        viewer->quitting = QUIT_NO; /* the message is to be seen */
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
        .path = picture_path(viewer, fields_of(viewer, viewer->place)),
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
                     viewer->quitting == QUIT_WAITING ? ". Quit again to give it up." : "");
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
static char *flame_path(const Viewer *viewer, Job fields)
{
    char *picture = picture_path(viewer, fields);
    if (cuflame_file_is_stream(picture))
        return picture;
    if (cuflame_file_format_of(picture) != CUFLAME_FILE_UNKNOWN)
        *strrchr(picture, '.') = '\0';
    char *path = format_text("%s.flame", picture);
    free(picture);
    return path;
}

static bool save_xml(Viewer *viewer, const char *xml, Job fields)
{
    cuflame_error error;
    char *wanted = flame_path(viewer, fields),
         *path = save_as_new(wanted, xml, strlen(xml), &error);
    bool saved = path != NULL;
    report(viewer, saved, path, &error);
    free(wanted);
    free(path);
    return saved;
}

void saving_flame(Viewer *viewer)
{
    char *xml = flame_xml(viewer);
    if (xml && save_xml(viewer, xml, fields_of(viewer, viewer->place)))
        unsaved_strike(viewer, xml);
    free(xml);
}

bool saving_unsaved(Viewer *viewer)
{
    Unsaved unsaved = unsaved_gather(viewer);
    bool saved =
        unsaved.count == 0 || save_xml(viewer, unsaved.xml, fields_of(viewer, unsaved.first));
    free(unsaved.xml);
    return saved;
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
