/* What the mouse does. */
#pragma once

#include "viewer.h"

/* The window already has the pointer's new place. */
void pointer_press(Viewer *viewer, Uint8 button);
void pointer_release(Viewer *viewer);
void pointer_move(Viewer *viewer, cuflame_point from);
void pointer_wheel(Viewer *viewer, const SDL_MouseWheelEvent *event);
