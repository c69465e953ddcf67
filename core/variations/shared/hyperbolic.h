/* Motions of hyperbolic space, in Poincare's disc and ball. */
#pragma once

#include "variations/shared/complex.h"

/* How far apart the centres of neighbouring tiles are, where q polygons of p sides meet at each
 * corner. 1 if these tile the sphere instead. */
KERNEL_FUNCTION real tile_distance(real p, real q)
{
    real of_p = r_cos(TAU / r_nonzero(p)), of_q = r_cos(TAU / r_nonzero(q));
    real squared = (of_p + of_q) / r_nonzero(1 + of_q);
    return squared > 0 ? r_sqrt(squared) : 1;
}

/* The translation of the disc that takes the origin to `target`. */
KERNEL_FUNCTION vec3 disc_shift(vec3 v, vec3 target)
{
    return c_div(plus(v, target), c_shift(c_mul(c_conj(target), v), 1));
}

/* The same in the ball, given the squared length of v. */
KERNEL_FUNCTION vec3 ball_shift(vec3 v, real length2, vec3 target, real weight)
{
    real along = 1 + 2 * dot(v, target), distance2 = dot(target, target);
    vec3 moved = plus(scaled(v, 1 - distance2), scaled(target, along + length2));
    return scaled(moved, weight / r_nonzero(along + distance2 * length2));
}

/* Inversion in the unit circle, with depth scaled along. */
KERNEL_FUNCTION vec3 disc_inversion(vec3 v)
{
    return scaled(v, 1 / r_nonzero(norm2(v)));
}

/* A translation along the x axis, made of two inversions. The weight scales only the second. */
KERNEL_FUNCTION vec3 shift_by_inversions(vec3 v, real shift, real weight)
{
    vec3 once = disc_inversion(v);
    vec3 twice = disc_inversion(xyz(once.x + shift, once.y, v.z));
    return plus(scaled(twice, weight * (1 - shift * shift)), xyz(shift, 0, 0));
}
