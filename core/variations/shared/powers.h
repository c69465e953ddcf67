/* Powers of points and of coordinates. */
#pragma once

#include "variations/shared/complex.h"

/* The power of the size, with the sign kept. */
KERNEL_FUNCTION real signed_power(real x, real exponent)
{
    real size = r_powr(r_abs(x), exponent);
    return x < 0 ? -size : size;
}

/* The complex power of v on the sheet where v's angle is `angle`, turned further by `turn`. */
KERNEL_FUNCTION vec3 spiral_power(vec3 v, real angle, vec3 exponent, real turn)
{
    vec3 product = c_mul(exponent, c_number(R(0.5) * r_log(norm2(v)), angle));
    return c_exp(c_number(product.x, product.y + turn));
}
