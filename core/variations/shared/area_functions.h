/* The inverse hyperbolic functions of a complex number, on JWildfire's branches. */
#pragma once

#include "variations/shared/focal_coordinates.h"

KERNEL_FUNCTION vec3 parts_swapped(vec3 c)
{
    return c_number(c.y, c.x);
}

KERNEL_FUNCTION vec3 area_sine(vec3 c)
{
    Confocal curves = confocal_of(parts_swapped(c));
    return c_number(r_copysign(r_log(curves.major + curves.minor), c.x),
                    r_atan2(c.y, r_abs(curves.rise)));
}

/* log(c + sqrt(c^2 - 1)), which in the left half plane is minus the principal value. */
KERNEL_FUNCTION vec3 area_cosine(vec3 c)
{
    return scaled(to_elliptic(c), c.x < 0 ? -1 : 1);
}

KERNEL_FUNCTION vec3 area_tangent(vec3 c)
{
    return scaled(c_log(c_div(c_shift(c, 1), c_shift(scaled(c, -1), 1))), R(0.5));
}

KERNEL_FUNCTION vec3 area_cotangent(vec3 c)
{
    return scaled(c_log(c_div(c_shift(c, 1), c_shift(c, -1))), R(0.5));
}

KERNEL_FUNCTION vec3 of_either_sign(Walker *w, vec3 c)
{
    return scaled(c, random_bit(w) ? 1 : -1);
}

/* An area of either sign, scaled so that a right angle becomes the weight. */
KERNEL_FUNCTION vec3 area_result(Walker *w, vec3 area, real weight)
{
    return c_result(w, of_either_sign(w, area), weight * (2 / PI));
}
