/* Changes the tone, the palette and the quality of the flame on view, and takes edits back. */
#pragma once

#include "flame_view.h"

/* `sign` is 1 for more or the next, and -1 for less or the one before. */
void adjust_brightness(FlameView *view, int sign);
void adjust_gamma(FlameView *view, int sign);
void adjust_vibrancy(FlameView *view, int sign);
void adjust_quality(FlameView *view, int sign);
void adjust_palette(FlameView *view, int sign);

/* Turns auto-exposure off if it is at work, and else on, for all flames and at any zoom. */
void adjust_exposure_mode(FlameView *view);

/* Drops all edits of the flame, the camera's too. */
void adjust_reset(FlameView *view);
void adjust_undo(FlameView *view);
void adjust_redo(FlameView *view);
