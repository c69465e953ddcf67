/* Brackets each change to a flame, so that it can be undone. */
#pragma once

#include "viewer.h"

/* The flame on view, to be changed before edit_end. NULL if there is none. */
cuflame_flame *edit_begin(Viewer *viewer, Change change);
void edit_end(Viewer *viewer, Change change);

void history_undo(Viewer *viewer);
void history_clear(History *history);
