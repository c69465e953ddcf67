/* Draws messages at the top of the window: problems that last, and notices that fade. */
#pragma once

#include "viewer.h"

void banners_draw(Viewer *viewer);

/* Asks for the redrawing that a fading notice needs. Returns whether one is on show. */
bool banners_update(Viewer *viewer);
