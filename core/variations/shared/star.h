/* Random points in a star whose tips lie on the unit circle, the first on the negative y axis. */
#pragma once

#include "kernel/variation.h"

/* A star is described by an array: twice the number of tips, the angle between tips, and the way
 * from a tip to its notch, inward and sideways. */
enum { STAR_EDGES, STAR_TIP_ANGLE, STAR_INWARD, STAR_SIDEWAYS, STAR_NUMBERS };

KERNEL_FUNCTION void describe_star(real star[STAR_NUMBERS], real tips, real notch_radius)
{
    real half_angle = PI / r_nonzero(tips);
    star[STAR_EDGES] = 2 * tips;
    star[STAR_TIP_ANGLE] = 2 * half_angle;
    star[STAR_INWARD] = r_abs(1 - notch_radius * r_cos(half_angle));
    star[STAR_SIDEWAYS] = notch_radius * r_sin(half_angle);
}

/* The point a share `along` of the way from an edge's tip to its notch. */
KERNEL_FUNCTION vec3 on_star_edge(const real star[STAR_NUMBERS], real edge, real along)
{
    real sideways = along * star[STAR_SIDEWAYS], outward = r_abs(1 - along * star[STAR_INWARD]);
    vec3 point = xyz(r_is_odd(edge) ? sideways : -sideways, -outward, 0);
    return turned(point, star[STAR_TIP_ANGLE] * r_trunc(edge * R(0.5)));
}

KERNEL_FUNCTION vec3 random_in_star(Walker *w, const real star[STAR_NUMBERS])
{
    real place = star[STAR_EDGES] * random01(w);
    real edge = r_trunc(place);
    return scaled(on_star_edge(star, edge, place - edge), r_sqrt(random01(w)));
}
