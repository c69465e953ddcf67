/* Brings flames into the library. */
#include "opening.h"

#include "basics.h"
#include "examples.h"
#include "grid.h"
#include "history.h"
#include "look.h"
#include "message.h"
#include "timeline.h"
#include "unsaved.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Task task;
    Viewer *viewer;
    const Settings *settings;
    char *path, *xml; /* one of them */
    int source;       /* that a reload replaces */
    bool go_there;
    struct stat stamp;
    cuflame_pack *pack;
} Reading;

/* All zero for a file that is gone. */
static struct stat stamp_of(const char *path)
{
    struct stat stamp;
    return stat(path, &stamp) == 0 ? stamp : (struct stat){0};
}

static bool same_stamp(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static bool read_pack(Task *task, Worker *worker)
{
    (void)worker;
    Reading *reading = (Reading *)task;
    if (task->cancelled)
        return set_error(&task->error, CUFLAME_CANCELLED, "cancelled");
    Picking picking = {.ignore_unknown = reading->settings->picking.ignore_unknown,
                       .replaced = overrides_replaced(&reading->settings->overrides)};
    if (!reading->xml) {
        Input input;
        reading->stamp = stamp_of(reading->path);
        if (input_read(&input, reading->path, &picking, &task->error))
            reading->pack = input.pack;
    } else {
        reading->pack = input_parse(reading->xml, &picking, &task->error);
    }
    /* A flame that the options make invalid says so when it is painted. */
    for (int i = 0; reading->pack && i < cuflame_pack_count(reading->pack); i++) {
        cuflame_flame *flame = cuflame_pack_entry(reading->pack, i)->flame;
        if (flame)
            overrides_apply(&reading->settings->overrides, flame, &task->error);
    }
    return reading->pack != NULL;
}

static Place add_source(Viewer *viewer, const Reading *reading)
{
    const char *path = reading->path, *title = path ? basename(path) : "pasted";
    Source source = {
        .path = path && can_be_read_again(path) ? copy_text(path) : NULL,
        .title = copy_text(strcmp(title, "-") == 0 ? "standard input" : title),
        .stamp = reading->stamp,
        .pack = reading->pack,
        .is_only_here = !path,
    };
    return viewer_add(viewer, source);
}

/* ---- At the start ---- */

static bool pick_first(Viewer *viewer)
{
    for (int source = 0; source < viewer->library.source_count; source++) {
        const cuflame_pack *pack = viewer->library.sources[source].pack;
        for (int entry = 0; entry < cuflame_pack_count(pack); entry++) {
            if (is_picked(&viewer->settings->picking, pack, entry)) {
                viewer->place = (Place){source, entry};
                message_about_entry(viewer->library.sources[source].title, entry,
                                    cuflame_pack_entry(pack, entry));
                return true;
            }
        }
    }
    message("no flame has that index or name");
    return false;
}

bool opening_at_start(Viewer *viewer)
{
    const Settings *settings = viewer->settings;
    Strings paths = settings->files.count > 0 ? inputs_list(settings->files) : examples_list();
    for (size_t i = 0; i < paths.count; i++) {
        Reading reading = {.settings = settings, .path = paths.items[i]};
        if (read_pack(&reading.task, NULL))
            add_source(viewer, &reading);
        else
            message("%s: %s", reading.path, reading.task.error.message);
    }
    strings_free(&paths);
    return viewer->library.source_count > 0 && pick_first(viewer);
}

/* ---- While the window is open ---- */

static void finish_opening(Task *task)
{
    Reading *reading = (Reading *)task;
    Viewer *viewer = reading->viewer;
    if (task->succeeded) {
        Place place = add_source(viewer, reading);
        if (reading->go_there) {
            viewer->grid = NULL;
            viewer_go(viewer, place);
        }
    } else if (!task->cancelled) {
        viewer_notice(viewer, NOTICE_ERROR, "%s: %s",
                      reading->path ? reading->path : "the pasted text", task->error.message);
    }
    free(reading->path);
    free(reading->xml);
}

static void start_reading(Viewer *viewer, Reading request, void (*finish)(Task *task))
{
    Reading *reading = allocated(malloc(sizeof *reading));
    *reading = request;
    reading->task = (Task){.run = read_pack, .finish = finish};
    reading->viewer = viewer;
    reading->settings = viewer->settings;
    worker_submit(viewer->errands, &reading->task);
}

void opening_drop(Viewer *viewer, const char *path)
{
    Strings paths = inputs_list((Operands){(char **)&path, 1});
    for (size_t i = 0; i < paths.count; i++) {
        Reading request = {.path = copy_text(paths.items[i]), .go_there = i == 0};
        start_reading(viewer, request, finish_opening);
    }
    strings_free(&paths);
}

void opening_paste(Viewer *viewer)
{
    char *text = allocated(SDL_GetClipboardText());
    start_reading(viewer, (Reading){.xml = copy_text(text), .go_there = true}, finish_opening);
    SDL_free(text);
}

/* ---- Reloading ---- */

/* Why the flame on view had better stay as it is; NULL if the new pack can take over. */
static const char *reload_problem(const Viewer *viewer, const Reading *reading)
{
    if (!reading->pack)
        return reading->task.error.message;
    int heir = library_follow(&viewer->library, viewer->place, reading->pack);
    const cuflame_entry *entry = cuflame_pack_entry(reading->pack, heir);
    return !entry->flame && library_flame(&viewer->library, viewer->place) ? entry->error : NULL;
}

/* An edited flame that its file no longer has becomes a source of its own. */
static bool keep_orphans(Viewer *viewer, const cuflame_pack *pack)
{
    const Library *library = &viewer->library;
    Place place = {viewer->place.source, 0}, kept;
    bool any = false;
    for (; place.entry < cuflame_pack_count(library->sources[place.source].pack); place.entry++)
        if (is_unsaved(viewer, place) && !library_has_heir(library, place, pack))
            any |= viewer_keep(viewer, library_flame(library, place), "gone from its file", &kept);
    return any;
}

static void take_over(Viewer *viewer, cuflame_pack *pack)
{
    bool has_orphans = keep_orphans(viewer, pack);
    Place place = {viewer->place.source, library_follow(&viewer->library, viewer->place, pack)};
    library_replace(&viewer->library, place.source, pack);
    viewer->place = place;
    viewer->file_problem[0] = '\0';
    look_restore_palettes(viewer, place.source);
    history_clear(&viewer->history);
    viewer->recovery.is_stale = true;
    grid_reset(&viewer->pack, library_count(&viewer->library));

    Timeline before = viewer->timeline;
    viewer_go(viewer, place);
    if (before.animation && !viewer->timeline.animation)
        timeline_reopen_keys(viewer, before.time, before.playing);
    if (has_orphans)
        viewer_notice(viewer, NOTICE_WARNING,
                      "The file no longer has a flame that you changed: it is kept at the end");
    else if (viewer->notice.until == 0)
        viewer_notice(viewer, NOTICE_HINT, "Reloaded");
}

static void finish_reload(Task *task)
{
    Reading *reading = (Reading *)task;
    Viewer *viewer = reading->viewer;
    viewer->reloading = false;
    if (reading->source == viewer->place.source && !task->cancelled) {
        Source *source = &viewer->library.sources[reading->source];
        source->stamp = reading->stamp;
        const char *problem = reload_problem(viewer, reading);
        if (problem) {
            SDL_snprintf(viewer->file_problem, MESSAGE_SIZE, "%s: %s", source->title, problem);
            message("%s: %s", reading->path, problem);
        } else {
            take_over(viewer, reading->pack);
            reading->pack = NULL;
        }
    }
    cuflame_pack_free(reading->pack);
    free(reading->path);
}

/* It polls the name, which also catches an editor that renames over the file, a changed link and
 * a save from another machine. A file is read once it has held still between two looks. */
void opening_watch(Viewer *viewer)
{
    const Source *source = &viewer->library.sources[viewer->place.source];
    if (!source->path || viewer->reloading || seconds_now() < viewer->looked_at + WATCH_SECONDS)
        return;
    struct stat stamp = stamp_of(source->path);
    if (!same_stamp(&stamp, &source->stamp) && same_stamp(&stamp, &viewer->seen_stamp)) {
        viewer->reloading = true;
        Reading request = {.path = copy_text(source->path), .source = viewer->place.source};
        start_reading(viewer, request, finish_reload);
    }
    viewer->seen_stamp = stamp;
    viewer->looked_at = seconds_now();
}
