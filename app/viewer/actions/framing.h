/* Moves the camera of the flame on view. Points are pixels of the window. */
#pragma once

#include "viewer.h"

void framing_pan(Viewer *viewer, Point shift);
void framing_zoom(Viewer *viewer, double factor, Point fixed);
/* Clockwise, about the middle. */
void framing_rotate(Viewer *viewer, double degrees);
void framing_tilt(Viewer *viewer, double pitch_degrees, double yaw_degrees);

/* These are for keys: `sign` is 1, or -1 for the other way. */
void framing_step_zoom(Viewer *viewer, int sign);
void framing_step_rotation(Viewer *viewer, int sign);
void framing_step_pitch(Viewer *viewer, int sign);
void framing_step_yaw(Viewer *viewer, int sign);
void framing_step_perspective(Viewer *viewer, int sign);
void framing_take_window_shape(Viewer *viewer);
/* Frames the whole attractor, a moment later. */
void framing_find(Viewer *viewer);
