/* For variations that are whole iterated function systems. */
#pragma once

#include "variations/shared/complex.h"

/* 0, 1 or 2, by Jesus Sosa's chances: about 3, 4 and 2 in 9. */
KERNEL_FUNCTION real ifs_one_of_three(Walker *w)
{
    real lot = random01(w);
    return lot < R(0.333) ? 0 : lot < R(0.333 + 0.667 * 0.666) ? 1 : R(2);
}

/* A corner of a regular polygon in the unit circle, or the middle of a side. */
KERNEL_FUNCTION vec3 ifs_corner_or_middle(Walker *w, real sides, real turn)
{
    real place = random_below(w, 2 * sides);
    return polar(r_is_odd(place) ? r_cos(PI / sides) : 1, place * (PI / sides) + turn, 0);
}

/* One of the three Mobius maps that make an Apollonian gasket; the first half of the time. */
KERNEL_FUNCTION vec3 ifs_apollonian(Walker *w, vec3 v)
{
    vec3 first = c_shift(scaled(c_reciprocal(c_number(1 + SQRT3 - v.x, -v.y)), 3), 1 - SQRT3);
    vec3 third_turn = c_number(R(-0.5), random_bit(w) ? SQRT3 / 2 : -SQRT3 / 2);
    vec3 other = c_div(third_turn, first);
    return random_bit(w) ? first : other;
}
