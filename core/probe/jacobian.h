/* The derivatives of a stepper's steps, and how they stretch a small difference along an orbit. */
#pragma once

#include "kernel/matrix.h"
#include "probe/stepper.h"

/* One for each walker. Those of a flame without depth have zeros for z, and that of a step that
 * escapes is not finite. */
void jacobians_of(const Stepper *stepper, const Move *move, Matrix3 *jacobians);

bool matrix_is_finite(const Matrix3 *matrix);

/* Carries a unit vector through a step, and returns the log of its growth: minus infinity if the
 * step ignores its point, and NaN if it escapes. Start the vector from zero. */
double tangent_advance(Position *tangent, const Matrix3 *jacobian);
