/* The window itself: opening it, following its size, and drawing all that is in it. */
#pragma once

#include "viewer.h"

/* Says why if it fails. */
bool window_open(Viewer *viewer);
void window_close(Viewer *viewer);

/* Takes the size and the screen's density anew. Returns whether the size in pixels changed. */
bool window_measure(Viewer *viewer);
void window_draw(Viewer *viewer);
