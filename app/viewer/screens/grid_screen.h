/* Draws the grid that is open. */
#pragma once

#include "viewer.h"

void grid_screen_draw(Viewer *viewer);
