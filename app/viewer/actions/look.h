/* Changes the tone, the palette and the quality of the flame on view. */
#pragma once

#include "viewer.h"

/* `sign` is 1 for more or the next, and -1 for less or the one before. */
void look_step_brightness(Viewer *viewer, int sign);
void look_step_gamma(Viewer *viewer, int sign);
void look_step_vibrancy(Viewer *viewer, int sign);
void look_step_quality(Viewer *viewer, int sign);
void look_step_palette(Viewer *viewer, int sign);

/* Drops all changes, the camera's too. */
void look_reset(Viewer *viewer);
/* Gives the flames of a reloaded source the palettes that were chosen for them. */
void look_restore_palettes(Viewer *viewer, int source);
