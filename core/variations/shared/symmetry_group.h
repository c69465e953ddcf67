/* The frieze and wallpaper groups of McGregor and Watt's "The Art of Graphics for the IBM PC".
 * Each variation sends the point to one of its copies in a cell of the pattern, picked at random.
 * A sign of -1 picks a mirrored copy, or one of two places. */
#pragma once

#include "variations/shared/complex.h"

KERNEL_FUNCTION real either_sign(Walker *w)
{
    return random_bit(w) ? R(-1) : R(1);
}

/* The point itself or its mirror image in the x axis. */
KERNEL_FUNCTION vec3 either_hand(Walker *w, vec3 v)
{
    return c_number(v.x, either_sign(w) * v.y);
}

/* The point in one of two places, which lie (x, y) apart. */
KERNEL_FUNCTION vec3 either_place(Walker *w, vec3 v, real x, real y)
{
    return plus(v, scaled(c_number(x, y), R(0.5) * either_sign(w)));
}

/* Turned by none, one or two thirds of a turn. The sine has three digits, as in JWildfire. */
KERNEL_FUNCTION vec3 any_third_turn(Walker *w, vec3 v)
{
    real thirds = random_below(w, 3) - 1;
    return c_mul(v, c_number(1 - R(1.5) * r_abs(thirds), R(0.866) * thirds));
}

KERNEL_FUNCTION vec3 any_sixth_turn(Walker *w, vec3 v)
{
    real side = either_sign(w);
    return scaled(any_third_turn(w, v), side);
}

/* Moved along the diagonal, away from the centre of the turns. */
KERNEL_FUNCTION vec3 off_centre(vec3 v, real distance)
{
    real shift = r_abs(distance) * (1 / SQRT2);
    return c_number(v.x + shift, v.y + shift);
}

typedef struct {
    vec3 at;
    real hand; /* -1 if mirrored, and otherwise 1 */
} SquareCopy;

/* One of the eight copies in the symmetry of a square, with its quadrant moved out by (x, y). */
KERNEL_FUNCTION SquareCopy any_square_copy(Walker *w, vec3 v, real x, real y)
{
    real across = either_sign(w);
    real up = either_sign(w);
    real order = either_sign(w);
    SquareCopy copy = {c_number(across * ((order < 0 ? v.y : v.x) + x),
                                up * ((order < 0 ? v.x : v.y) + y)),
                       across * up * order};
    return copy;
}
