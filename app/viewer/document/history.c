/* The versions that edits have replaced, for undo. */
#include "history.h"

#include <string.h>

static void drop_oldest(History *history)
{
    cuflame_flame_free(history->snapshots[0].version.edited);
    history->count--;
    memmove(history->snapshots, history->snapshots + 1, (size_t)history->count * sizeof(Snapshot));
}

void history_record(History *history, Snapshot replaced, Change change)
{
    if (history->in_gesture && history->gesture == change) {
        cuflame_flame_free(replaced.version.edited);
        return;
    }
    if (history->count == HISTORY_DEPTH)
        drop_oldest(history);
    history->snapshots[history->count++] = replaced;
    history->in_gesture = true;
    history->gesture = change;
}

void history_end_gesture(History *history)
{
    history->in_gesture = false;
}

bool history_take_latest(History *history, Snapshot *latest)
{
    history_end_gesture(history);
    if (history->count == 0)
        return false;
    *latest = history->snapshots[--history->count];
    return true;
}

void history_clear(History *history)
{
    for (Snapshot snapshot; history_take_latest(history, &snapshot);)
        cuflame_flame_free(snapshot.version.edited);
}
