/* Hands events to the viewer's parts, and draws the window when it has changed. */
#pragma once

#include "viewer.h"

/* Returns when the user quits, or a signal asks the program to stop. */
void event_loop_run(Viewer *viewer);
