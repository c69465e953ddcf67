/* Keeps the unsaved flames in a recovery file, and brings back those of earlier windows. */
#pragma once

#include "viewer.h"

/* Writes the file soon after a change. */
void recovering_update(Viewer *viewer);
/* Writes or removes it now. Returns whether it holds all that is unsaved. */
bool recovering_write(Viewer *viewer);

/* Says so if an earlier window has left flames. */
void recovering_offer(Viewer *viewer);
/* Opens them as unsaved flames of this window, whose own file then takes the others' place. */
void recovering_take_over(Viewer *viewer);
