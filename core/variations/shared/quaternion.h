/* Functions of the quaternion x + y i + z j. Each acts as its complex namesake does, within the
 * plane that holds the x axis and the point. */
#pragma once

#include "variations/shared/complex.h"

/* The point as a complex number in that plane. */
KERNEL_FUNCTION vec3 q_folded(vec3 v)
{
    return c_number(v.x, r_hypot(v.y, v.z));
}

/* A complex number put back into the plane of v. */
KERNEL_FUNCTION vec3 q_unfolded(vec3 v, vec3 c, real weight)
{
    real spread = weight * c.y / r_nonzero(q_folded(v).y);
    return xyz(weight * c.x, spread * v.y, spread * v.z);
}

/* The flame programs' stand-in for a quotient: the numerator times the denominator's conjugate,
 * which is `product`, over the squared length of the point instead of the denominator's. */
KERNEL_FUNCTION vec3 q_quotient(vec3 v, vec3 product, real weight)
{
    return q_unfolded(v, product, weight / r_nonzero(dot(v, v)));
}

/* sin(c) times the conjugate of cos(c) */
KERNEL_FUNCTION vec3 q_tan_product(vec3 c)
{
    return scaled(c_number(r_sin(2 * c.x), r_sinh(2 * c.y)), R(0.5));
}

/* sinh(c) times the conjugate of cosh(c) */
KERNEL_FUNCTION vec3 q_tanh_product(vec3 c)
{
    return scaled(c_number(r_sinh(2 * c.x), r_sin(2 * c.y)), R(0.5));
}
