/* The versions that edits have replaced, for undo. */
#pragma once

#include "change.h"
#include "flame_version.h"

enum { HISTORY_DEPTH = 100 };

typedef struct {
    FlameId id;
    FlameVersion version;
} Snapshot;

/* Start it from zero. */
typedef struct {
    Snapshot snapshots[HISTORY_DEPTH]; /* oldest first */
    int count;
    /* A gesture, such as a drag, is a run of edits of one kind that is undone as one. */
    bool in_gesture;
    Change gesture;
} History;

/* Takes over the version that an edit of this kind has replaced. */
void history_record(History *history, Snapshot replaced, Change change);
void history_end_gesture(History *history);

/* Hands over the latest snapshot, if there is one. */
bool history_take_latest(History *history, Snapshot *latest);
void history_clear(History *history);
