/* Complex arithmetic on a point's x and y. Depth is ignored, and zero in every result; `plus`,
 * `minus`, `scaled`, `norm2` and `angle_of` serve complex numbers as they are. Branches are the
 * principal ones, cut along the negative x axis. */
#pragma once

#include "kernel/variation.h"

KERNEL_FUNCTION vec3 c_number(real re, real im)
{
    return xyz(re, im, 0);
}

/* A complex number as the result of a variation that knows nothing of depth. */
KERNEL_FUNCTION vec3 c_result(const Walker *w, vec3 c, real weight)
{
    return planar(w, weight * c.x, weight * c.y);
}

KERNEL_FUNCTION vec3 c_conj(vec3 c)
{
    return c_number(c.x, -c.y);
}

/* c + re */
KERNEL_FUNCTION vec3 c_shift(vec3 c, real re)
{
    return c_number(c.x + re, c.y);
}

KERNEL_FUNCTION vec3 c_mul(vec3 a, vec3 b)
{
    return c_number(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

KERNEL_FUNCTION vec3 c_square(vec3 c)
{
    return c_number(c.x * c.x - c.y * c.y, 2 * c.x * c.y);
}

/* Zero where the denominator is zero. */
KERNEL_FUNCTION vec3 c_div(vec3 numerator, vec3 denominator)
{
    return scaled(c_mul(numerator, c_conj(denominator)), 1 / r_nonzero(norm2(denominator)));
}

KERNEL_FUNCTION vec3 c_reciprocal(vec3 c)
{
    return scaled(c_conj(c), 1 / r_nonzero(norm2(c)));
}

/* The larger part comes from a sum and the smaller from a quotient, so that nothing cancels. */
KERNEL_FUNCTION vec3 c_sqrt(vec3 c)
{
    real larger = r_sqrt(R(0.5) * (radius_of(c) + r_abs(c.x)));
    real smaller = r_abs(c.y) / r_nonzero(2 * larger);
    return c_number(c.x < 0 ? smaller : larger, r_copysign(c.x < 0 ? larger : smaller, c.y));
}

KERNEL_FUNCTION vec3 c_exp(vec3 c)
{
    return polar(r_exp(c.x), c.y, 0);
}

KERNEL_FUNCTION vec3 c_log(vec3 c)
{
    return c_number(R(0.5) * r_log(norm2(c)), angle_of(c));
}

/* For a complex exponent, write c_exp(c_mul(exponent, c_log(c))). */
KERNEL_FUNCTION vec3 c_pow(vec3 c, real exponent)
{
    return polar(r_powr(norm2(c), R(0.5) * exponent), exponent * angle_of(c), 0);
}

KERNEL_FUNCTION vec3 c_sin(vec3 c)
{
    return c_number(r_sin(c.x) * r_cosh(c.y), r_cos(c.x) * r_sinh(c.y));
}

KERNEL_FUNCTION vec3 c_cos(vec3 c)
{
    return c_number(r_cos(c.x) * r_cosh(c.y), -r_sin(c.x) * r_sinh(c.y));
}

KERNEL_FUNCTION vec3 c_sinh(vec3 c)
{
    return c_number(r_sinh(c.x) * r_cos(c.y), r_cosh(c.x) * r_sin(c.y));
}

KERNEL_FUNCTION vec3 c_cosh(vec3 c)
{
    return c_number(r_cosh(c.x) * r_cos(c.y), r_sinh(c.x) * r_sin(c.y));
}

/* (a v + b) / (c v + d) */
KERNEL_FUNCTION vec3 c_mobius(vec3 v, vec3 a, vec3 b, vec3 c, vec3 d)
{
    return c_div(plus(c_mul(a, v), b), plus(c_mul(c, v), d));
}
