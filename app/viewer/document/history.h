/* The versions that edits have replaced, for undo, and those that undo has, for redo. */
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
    /* Oldest first. The first `done` lie in the past, and the others were undone. */
    Snapshot snapshots[HISTORY_DEPTH];
    int count, done;
    /* A gesture, such as a drag, is a run of edits of one kind that is undone as one. */
    bool in_gesture;
    Change gesture;
} History;

/* Takes over the version that an edit of this kind has replaced. What was undone is dropped. */
void history_record(History *history, Snapshot replaced, Change change);
void history_end_gesture(History *history);

/* Each gives the snapshot whose version is to be swapped with its flame's, or NULL at the end. */
Snapshot *history_step_back(History *history);
Snapshot *history_step_forward(History *history);

void history_clear(History *history);
