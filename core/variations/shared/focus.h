/* The depth_ blurs leave a disc or an oval sharp, and blur the rest the more the farther out it
 * lies. Each has a random offset of its own shape; these give the amount of it. */
#pragma once

#include "kernel/variation.h"

#define ROUND_FOCUS PARAM(blur, 1) PARAM(radius, 1)

#define ROUND_DEFOCUS(p, v) (R(0.1) * (p).blur * r_max(radius_of(v) - (p).radius, 0))

#define OVAL_FOCUS                                                                    \
    ROUND_FOCUS PARAM(x0, 0) PARAM(y0, 0) PARAM(mulx, 1) PARAM(muly, 1) PARAM(exp, 1) \
    DERIVED(per_x, per_y)

#define PREPARE_OVAL_FOCUS(p) \
    ((p)->per_x = 1 / r_nonzero((p)->mulx), (p)->per_y = 1 / r_nonzero((p)->muly))

#define OVAL_DEFOCUS(p, v)                                                                \
    (R(0.1) * (p).blur *                                                                  \
     power_of_excess(r_hypot(((v).x - (p).x0) * (p).per_x, ((v).y - (p).y0) * (p).per_y), \
                     (p).radius, (p).exp))

KERNEL_FUNCTION real power_of_excess(real distance, real limit, real exponent)
{
    return distance > limit ? r_powr(distance - limit, exponent) : 0;
}

/* On the outline of a polygon whose sides are at distance 1, with one facing along the x axis. */
KERNEL_FUNCTION vec3 random_on_polygon(Walker *w, real sides)
{
    real turns = random01(w);
    real side_angle = TAU / r_nonzero(sides);
    real offset = side_angle * r_fract(turns * sides);
    real from_middle = 2 * offset > side_angle ? offset - side_angle : offset;
    return polar(1 / r_nonzero(r_cos(from_middle)), TAU * turns, 0);
}
