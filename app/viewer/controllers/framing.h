/* Moves the camera of the flame on view. Points are pixels of the stage. */
#pragma once

#include "flame_view.h"

void framing_pan(FlameView *view, cuflame_point shift);
void framing_zoom(FlameView *view, double factor, cuflame_point fixed);
/* Clockwise, about the middle. */
void framing_rotate(FlameView *view, double degrees);
void framing_tilt(FlameView *view, double pitch_degrees, double yaw_degrees);

/* These are for keys: `sign` is 1, or -1 for the other way. */
void framing_step_zoom(FlameView *view, int sign);
void framing_step_rotation(FlameView *view, int sign);
void framing_step_pitch(FlameView *view, int sign);
void framing_step_yaw(FlameView *view, int sign);
void framing_step_perspective(FlameView *view, int sign);
void framing_take_window_shape(FlameView *view);
/* Frames the whole attractor, a moment later. */
void framing_find(FlameView *view);
