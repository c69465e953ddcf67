/* What the mouse does. */
#pragma once

#include "viewer.h"

void pointer_press(Viewer *viewer, const SDL_MouseButtonEvent *event);
void pointer_release(Viewer *viewer);
void pointer_move(Viewer *viewer, const SDL_MouseMotionEvent *event);
void pointer_wheel(Viewer *viewer, const SDL_MouseWheelEvent *event);
