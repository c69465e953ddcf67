/* The camera's way from one shot of a flight to the next. */
#pragma once

#include "cuflame.h"

typedef struct {
    cuflame_camera from, to; /* of one size, and without zoom */
    double length;           /* in doublings of the scale, or what looks as far */
    bool rises;              /* the wider view lacks the closer one's centre */
    double start, end;       /* then its ends on the arc, whose top is at 0 */
} Leg;

Leg leg_between(const cuflame_camera *from, const cuflame_camera *to);

/* Both take the share of the way that is done, from 0 to 1. */

/* Only the centre, the scale and the rotation count. */
cuflame_camera leg_view(const Leg *leg, double progress);

/* How far a change of the flame itself should have come, from 0 to 1. A close view magnifies it, so
 * it is made where the view is wide. */
double leg_change(const Leg *leg, double progress);
