/* Brackets each change to a flame, so that it can be undone. */
#include "history.h"

#include "basics.h"
#include "grid.h"
#include "timeline.h"

#include <string.h>

static const double GESTURE_SECONDS = 0.5;

static void remember(History *history, Place place, Edit edit)
{
    if (history->count == HISTORY_DEPTH) {
        cuflame_flame_free(history->snapshots[0].edit.flame);
        memmove(history->snapshots, history->snapshots + 1,
                (size_t)--history->count * sizeof(Snapshot));
    }
    edit.flame = edit.flame ? copy_flame(edit.flame) : NULL;
    history->snapshots[history->count++] = (Snapshot){place, edit};
}

cuflame_flame *edit_begin(Viewer *viewer, Change change)
{
    if (!timeline_allow_edit(viewer) || !library_flame(&viewer->library, viewer->place))
        return NULL;
    History *history = &viewer->history;
    Edit *edit = library_edit(&viewer->library, viewer->place);
    if (change != history->last_change || seconds_now() > history->last_edit_at + GESTURE_SECONDS)
        remember(history, viewer->place, *edit);
    history->last_change = change;
    history->last_edit_at = seconds_now();

    if (!edit->flame)
        edit->flame = copy_flame(library_entry(&viewer->library, viewer->place)->flame);
    return edit->flame;
}

void edit_end(Viewer *viewer, Change change)
{
    grid_outdate(&viewer->pack, library_number(&viewer->library, viewer->place));
    viewer->recovery.is_stale = true;
    timeline_follow(viewer);
    viewer_refresh(viewer, change);
}

void history_undo(Viewer *viewer)
{
    History *history = &viewer->history;
    if (history->count == 0) {
        viewer_notice(viewer, NOTICE_HINT, "Nothing to undo");
        return;
    }
    Snapshot snapshot = history->snapshots[--history->count];
    Edit *edit = library_edit(&viewer->library, snapshot.place);
    cuflame_flame_free(edit->flame);
    *edit = snapshot.edit;
    viewer->recovery.is_stale = true;
    grid_outdate(&viewer->pack, library_number(&viewer->library, snapshot.place));
    viewer_go(viewer, snapshot.place);
}

void history_clear(History *history)
{
    while (history->count > 0)
        cuflame_flame_free(history->snapshots[--history->count].edit.flame);
}
