/* The bipolar and elliptic strips, in forms that leave room for other constants than the true ones.
 */
#pragma once

#include "variations/shared/focal_coordinates.h"

/* The logarithm of (sum + across) / (sum - across), and the angle rolled into half a turn about
 * zero. The origin, where that has no logarithm. */
KERNEL_FUNCTION vec3 loose_bipolar(real sum, real across, real angle)
{
    real ratio = (sum + across) / (sum - across);
    bool defined = r_abs(sum) > r_abs(across);
    return c_number(defined ? r_log(ratio) : 0, defined ? angle - PI * r_rint(angle / PI) : 0);
}

/* The two distances to the foci, added, if their squares are `sum` plus and minus `across`. */
KERNEL_FUNCTION real loose_string(real sum, real across)
{
    return r_sqrt(sum + across) + r_sqrt(sum - across);
}

KERNEL_FUNCTION real loose_angle(real sine, real hypotenuse2, real stretch)
{
    return r_atan2(sine, stretch * r_sqrt(r_max(hypotenuse2 - sine * sine, 0)));
}

KERNEL_FUNCTION real loose_mu(real major, real least)
{
    return r_log(major + r_sqrt(r_max(major - least, 0)));
}
