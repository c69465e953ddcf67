/* What the glynnia and GlynnSim variations have in common. */
#pragma once

#include "variations/shared/complex.h"

/* The conjugate of the square root or of its reciprocal; mirrored unless `rightward`. */
KERNEL_FUNCTION vec3 glynn_root(Walker *w, vec3 v, bool rightward)
{
    bool plain = random_bit(w);
    vec3 root = scaled(c_sqrt(v), plain ? 1 : 1 / r_nonzero(radius_of(v)));
    return c_number(rightward ? root.x : -root.x, plain ? -root.y : root.y);
}

/* What inversion in the circle of this radius multiplies v by. */
KERNEL_FUNCTION real glynn_inversion(vec3 v, real radius)
{
    return r_square(radius) / r_nonzero(norm2(v));
}

/* True by a chance that is `contrast` on the circle and falls with a power of the distance. */
KERNEL_FUNCTION bool glynn_inverts(Walker *w, real inversion, real contrast, real power)
{
    return random01(w) <= contrast * r_powr(inversion, R(0.5) * power);
}

/* The point itself, or by that chance its image in the circle. */
KERNEL_FUNCTION vec3 glynn_scatter(Walker *w, vec3 v, real radius, real contrast, real power)
{
    real inversion = glynn_inversion(v, radius);
    return scaled(v, glynn_inverts(w, inversion, contrast, power) ? inversion : 1);
}

/* The result of a variation that puts a shape in place of the points `within` its circle. */
KERNEL_FUNCTION vec3 glynn_result(const Walker *w, bool within, vec3 shape, vec3 other, real weight)
{
    return c_result(w, c_number(within ? shape.x : other.x, within ? shape.y : other.y), weight);
}
