/* Draws what lies over the picture: its frame, its name and figures, and the timeline. */
#pragma once

#include "viewer.h"

void overlay_draw(Viewer *viewer);

/* Where the timeline can be grabbed. Both are empty while it is not on show. */
Box overlay_play_button(const Viewer *viewer);
Box overlay_track(const Viewer *viewer);
