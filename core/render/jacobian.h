/* The derivatives of a swarm's steps, and how they stretch a small difference along each orbit. */
#pragma once

#include "kernel/matrix.h"
#include "render/swarm.h"

/* One for each walker. Those of a flame without depth have zeros for z, and that of a step that
 * escapes is not finite. */
void jacobians_of(const Swarm *swarm, const Move *move, Matrix3 *jacobians);

bool matrix_is_finite(const Matrix3 *matrix);

/* Carries a unit vector through a step, and returns the log of its growth: minus infinity if the
 * step ignores its point, and NaN if it escapes. Start the vector from zero. */
double tangent_advance(Place *tangent, const Matrix3 *jacobian);
