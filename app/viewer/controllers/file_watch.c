/* Reloads the file on view whenever it is saved. */
#include "file_watch.h"

#include "allocation.h"
#include "clock.h"
#include "message.h"
#include "playback.h"
#include "reload.h"

#include <stdio.h>
#include <stdlib.h>

/* It ends with the next selection: the save may be good for another of its flames. */
const char *file_watch_problem(const FileWatch *watch)
{
    bool holds = watch->problem[0] && watch->refused_at_selection == watch->view->selections;
    return holds ? watch->problem : NULL;
}

static void note_problem(FileWatch *watch, const ReadTask *task)
{
    const char *title = watch->view->document->packs[watch->pack].title;
    snprintf(watch->problem, sizeof watch->problem, "%s: %s", title, task->base.error.message);
    message("%s: %s", task->path, task->base.error.message);
    watch->refused_stamp = task->stamp;
    watch->refused_at_selection = watch->view->selections;
}

/* Takes over the flames. */
static bool reload(FlameView *view, cuflame_pack *flames, cuflame_error *error)
{
    const Timeline *timeline = &view->timeline;
    bool was_on_keys = timeline_is_on_keys(timeline), was_playing = timeline->playing;
    int frame = timeline_frame(timeline);
    ReloadOutcome outcome = document_reload(view->document, flames, error);
    if (outcome == RELOAD_REFUSED)
        return false;
    if (was_on_keys)
        playback_resume_keys(view, frame, was_playing);
    if (outcome == RELOAD_KEPT_ORPHANS)
        toast_show(view->toast, TOAST_WARNING,
                   "The new file cannot take your changes to a flame: yours is kept at the end");
    else if (!toast_is_shown(view->toast))
        toast_show(view->toast, TOAST_HINT, "Reloaded");
    return true;
}

static void finish_reading(Task *base)
{
    ReadTask *task = (ReadTask *)base;
    FileWatch *watch = base->user;
    Document *document = watch->view->document;
    watch->is_reading = false;
    if (base->cancelled || watch->pack != document->selected.pack)
        cuflame_pack_free(task->flames);
    else if (task->flames && reload(watch->view, task->flames, &base->error))
        document->packs[watch->pack].stamp = task->stamp;
    else
        note_problem(watch, task);
    free(task->path);
}

static void start_reading(FileWatch *watch, const char *path)
{
    watch->is_reading = true;
    watch->pack = watch->view->document->selected.pack;
    ReadTask task = {.base.finish = finish_reading,
                     .settings = watch->settings,
                     .path = copy_text(path),
                     .base.user = watch};
    read_later(watch->view->background_worker, task);
}

/* It polls the name, which also catches an editor that renames over the file, a changed link and
 * a save from another machine. A file is read once it has held still between two polls. */
void file_watch_update(FileWatch *watch)
{
    const Document *document = watch->view->document;
    const OpenPack *pack = &document->packs[document->selected.pack];
    if (!pack->path || watch->is_reading || seconds_now() < watch->polled_at + WATCH_SECONDS)
        return;
    const struct stat *known = file_watch_problem(watch) ? &watch->refused_stamp : &pack->stamp;
    struct stat stamp = stamp_of(pack->path);
    if (!is_same_stamp(&stamp, known) && is_same_stamp(&stamp, &watch->polled_stamp))
        start_reading(watch, pack->path);
    watch->polled_stamp = stamp;
    watch->polled_at = seconds_now();
}
