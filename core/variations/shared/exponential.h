/* Maps built on a pair of exponentials, one that grows and one that decays. */
#pragma once

#include "variations/shared/complex.h"

/* Binet's formula for the Fibonacci numbers, at a complex index. `growth` scales the real parts of
 * both exponents. */
KERNEL_FUNCTION vec3 binet(vec3 v, real growth)
{
    const real log_golden = R(0.48121182505960344750), per_sqrt5 = R(0.44721359549995793928);
    vec3 rising = scaled(v, log_golden), falling = c_mul(v, c_number(-log_golden, -PI));
    rising.x *= growth;
    falling.x *= growth;
    return scaled(minus(c_exp(rising), c_exp(falling)), per_sqrt5);
}

/* The map of `foci`, which has 1/2 for both coefficients. */
KERNEL_FUNCTION vec3 skewed_foci(vec3 v, real of_rising, real of_falling)
{
    real growth = r_nonzero(r_exp(v.x));
    real rising = of_rising * growth, falling = of_falling / growth;
    real divisor = r_nonzero(rising + falling - r_cos(v.y));
    return scaled(c_number(rising - falling, r_sin(v.y)), 1 / divisor);
}

/* Crescents that touch at the origin: x is the angle, and cosh(y) + lift sets the size. */
KERNEL_FUNCTION vec3 crescent(vec3 v, real lift)
{
    real sine = r_sin(v.x);
    return scaled(c_number(sine, r_cos(v.x)), sine * sine * (r_cosh(v.y) + lift));
}
