/* The versions that edits and undo have replaced. */
#include "history.h"

#include <string.h>

static void drop_oldest(History *history)
{
    cuflame_flame_free(history->snapshots[0].version.edited);
    history->count--;
    memmove(history->snapshots, history->snapshots + 1, (size_t)history->count * sizeof(Snapshot));
}

static void drop_undone(History *history)
{
    while (history->count > history->done)
        cuflame_flame_free(history->snapshots[--history->count].version.edited);
}

void history_record(History *history, Snapshot replaced, Change change)
{
    if (history->in_gesture && history->gesture == change) {
        cuflame_flame_free(replaced.version.edited);
        return;
    }
    drop_undone(history);
    if (history->count == HISTORY_DEPTH)
        drop_oldest(history);
    history->snapshots[history->count++] = replaced;
    history->done = history->count;
    history->in_gesture = true;
    history->gesture = change;
}

void history_end_gesture(History *history)
{
    history->in_gesture = false;
}

Snapshot *history_step_back(History *history)
{
    history_end_gesture(history);
    return history->done > 0 ? &history->snapshots[--history->done] : NULL;
}

Snapshot *history_step_forward(History *history)
{
    history_end_gesture(history);
    return history->done < history->count ? &history->snapshots[history->done++] : NULL;
}

void history_clear(History *history)
{
    history_end_gesture(history);
    history->done = 0;
    drop_undone(history);
}
