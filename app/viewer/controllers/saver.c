/* Takes the flame on view out of the window. */
#include "saver.h"

#include "allocation.h"
#include "draft.h"
#include "export_task.h"
#include "failure.h"
#include "message.h"
#include "output_names.h"
#include "unsaved.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* Release it with free(). */
static char *picture_path(const Saver *saver, FlameId id)
{
    const FlameView *view = saver->view;
    Assignment fields = {.file = view->document->packs[id.pack].title,
                         .index = id.entry,
                         .name = (char *)document_own_name(view->document, id),
                         .is_frame = view->timeline.animation != NULL,
                         .frame = timeline_frame(&view->timeline)};
    char *pattern = destination_pattern(saver->destination, *fields.name ? "{name}" : "{file}");
    char *path = pattern_expand(pattern, &fields);
    free(pattern);
    return path;
}

static void report(Toast *toast, bool saved, const char *path, const cuflame_error *error)
{
    if (saved) {
        message("saved %s", path);
        toast_show(toast, TOAST_NEWS, "Saved %s", path);
    } else {
        toast_show(toast, TOAST_ERROR, "not saved: %s", error->message);
    }
}

/* ---- The picture ---- */

static void finish_export(Task *base)
{
    ExportTask *task = (ExportTask *)base;
    Saver *saver = base->user;
    report(saver->view->toast, base->succeeded, task->path, &base->error);
    saver->lost_pictures += !base->succeeded;
    bool holds_flame = base->succeeded && task->write_options.format == CUFLAME_FILE_PNG;
    char *xml = holds_flame ? cuflame_flame_to_xml(task->flame, NULL) : NULL;
    if (xml)
        document_mark_saved(saver->view->document, xml);
    free(xml);
    cuflame_flame_free(task->flame);
    free(task->path);
    free(task->draft);
}

void saver_save_picture(Saver *saver)
{
    cuflame_flame *flame = flame_view_copy(saver->view);
    if (!flame)
        return;
    const RenderSettings *settings = &saver->view->live.settings;
    ExportTask *task = allocated(malloc(sizeof *task));
    *task = (ExportTask){
        .base = {.run = export_task_run, .finish = finish_export, .user = saver},
        .flame = flame,
        .settings = *settings,
        .width = cuflame_flame_camera(flame)->width,
        .height = cuflame_flame_camera(flame)->height,
        .format = destination_pixels(saver->destination),
        .write_options = destination_write_options(saver->destination, settings->threads),
        .path = picture_path(saver, saver->view->document->selected),
    };
    task->draft = draft_path(task->path);
    task->write_options.flame = flame;
    task->write_options.seed = render_seed(settings);
    worker_submit(saver->worker, &task->base);
}

bool saver_is_busy(const Saver *saver)
{
    return worker_current(saver->worker) != NULL;
}

SaverProgress saver_progress(const Saver *saver)
{
    const ExportTask *task = (const ExportTask *)worker_current(saver->worker);
    return (SaverProgress){task->width, task->height, task->percent, task->base.next != NULL};
}

/* ---- The flame ---- */

/* NULL, after a toast if there is a flame. Release it with free(). */
static char *xml_on_view(FlameView *view)
{
    cuflame_error error;
    cuflame_flame *flame = flame_view_copy(view);
    char *xml = flame ? cuflame_flame_to_xml(flame, &error) : NULL;
    if (flame && !xml)
        toast_show(view->toast, TOAST_ERROR, "%s", error.message);
    cuflame_flame_free(flame);
    return xml;
}

/* Where its picture would go, but for the extension. Release it with free(). */
static char *flame_path(const Saver *saver, FlameId id)
{
    char *picture = picture_path(saver, id);
    if (cuflame_file_is_stream(picture))
        return picture;
    if (cuflame_file_format_of(picture) != CUFLAME_FILE_UNKNOWN)
        *strrchr(picture, '.') = '\0';
    char *path = format_text("%s.flame", picture);
    free(picture);
    return path;
}

static bool save_in_new_file(Saver *saver, const char *xml, FlameId named_after)
{
    cuflame_error error;
    char *wanted = flame_path(saver, named_after);
    char *path = save_as_new(wanted, xml, strlen(xml), &error);
    bool saved = path != NULL;
    report(saver->view->toast, saved, path, &error);
    free(wanted);
    free(path);
    return saved;
}

/* A frame of the timeline is not the flame, and does not replace it. */
bool saver_save_at_home(Saver *saver)
{
    Document *document = saver->view->document;
    FlameId id = document->selected;
    cuflame_error error;
    const char *home = home_path(document, id);
    if (!home || saver->view->timeline.animation ||
        home_check(document, id, home, &error) != TARGET_FREE)
        return false;
    char *xml = xml_on_view(saver->view);
    bool saved = xml && home_save(document, id, home, xml, &error);
    if (xml)
        report(saver->view->toast, saved, home_path(document, id), &error);
    free(xml);
    return saved;
}

void saver_save_flame(Saver *saver)
{
    Document *document = saver->view->document;
    char *xml = saver_save_at_home(saver) ? NULL : xml_on_view(saver->view);
    if (xml && save_in_new_file(saver, xml, document->selected))
        document_mark_saved(document, xml);
    free(xml);
}

static Target save_as(Saver *saver, const char *path, const char *xml, bool may_replace,
                      cuflame_error *why_not)
{
    Document *document = saver->view->document;
    if (cuflame_file_format_of(path) != CUFLAME_FILE_UNKNOWN) {
        set_error(why_not, CUFLAME_BAD_INPUT, "%s is a picture's name: S saves the picture", path);
        return TARGET_REFUSED;
    }
    Target target = home_check(document, document->selected, path, why_not);
    if (target == TARGET_REFUSED || (target == TARGET_TAKEN && !may_replace))
        return target;
    if (!home_save(document, document->selected, path, xml, why_not))
        return TARGET_REFUSED;
    report(saver->view->toast, true, path, why_not);
    return TARGET_FREE;
}

Target saver_save_as(Saver *saver, const char *name, bool may_replace, cuflame_error *why_not)
{
    const char *file = basename(name);
    char *path = format_text("%s%s", name, *file && !strchr(file, '.') ? ".flame" : "");
    char *xml = xml_on_view(saver->view);
    Target target = xml ? save_as(saver, path, xml, may_replace, why_not) : TARGET_REFUSED;
    free(xml);
    free(path);
    return target;
}

char *saver_suggest_path(const Saver *saver)
{
    const Document *document = saver->view->document;
    FlameId id = document->selected;
    const char *home = home_path(document, id), *source = document->packs[id.pack].path;
    if (!home && source && !saver->destination->path &&
        document_pack_size(document, id.pack) == 1 &&
        fnmatch("*.@(flame|flam3)", source, FNM_EXTMATCH | FNM_CASEFOLD) == 0)
        home = source;
    return home ? copy_text(home) : flame_path(saver, id);
}

bool saver_save_unsaved(Saver *saver)
{
    Unsaved unsaved = document_gather_unsaved(saver->view->document);
    bool saved = unsaved.count == 0 || save_in_new_file(saver, unsaved.xml, unsaved.first);
    free(unsaved.xml);
    return saved;
}

void saver_copy_flame(Saver *saver)
{
    char *xml = xml_on_view(saver->view);
    if (xml && SDL_SetClipboardText(xml) == 0)
        toast_show(saver->view->toast, TOAST_NEWS, "Copied the flame");
    else if (xml)
        toast_show(saver->view->toast, TOAST_ERROR, "not copied: %s", SDL_GetError());
    free(xml);
}
