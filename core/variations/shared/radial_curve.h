/* The closed curve of the variations w, x, y and z: a weighted sum of a hyperbolic polygon, a star,
 * a lituus spiral and a supershape, each given as a radius at an angle. */
#pragma once

#include "kernel/variation.h"

/* clang-format off */
#define CURVE_PARAMS \
    PARAM(hypergon, 0) PARAM(hypergon_n, 4, WHOLE) PARAM(hypergon_r, 1) \
    PARAM(star, 0) PARAM(star_n, 5, WHOLE) PARAM(star_slope, 2) \
    PARAM(lituus, 0) PARAM(lituus_a, 1) \
    PARAM(super, 0) PARAM(super_m, 1) PARAM(super_n1, 1) PARAM(super_n2, 1) \
    PARAM(super_n3, 1, IN_JWILDFIRE(0))
/* clang-format on */

#define CURVE_RADIUS(p, angle)                                                       \
    (hypergon_term((p).hypergon, angle, (p).hypergon_n, (p).hypergon_r) +            \
     star_term((p).star, angle, (p).star_n, (p).star_slope, FOLLOWS(p, JWILDFIRE)) + \
     lituus_term((p).lituus, angle, (p).lituus_a) +                                  \
     supershape_term((p).super, angle, (p).super_m, (p).super_n1, (p).super_n2, (p).super_n3))

/* The unsigned angle from the middle of the nearest of `count` sectors, of at least three. */
KERNEL_FUNCTION real angle_from_sector_middle(real angle, real count)
{
    real sectors = r_max(count, 3) * (1 / TAU);
    return r_abs(r_fract(r_abs(angle) * sectors) - R(0.5)) / sectors;
}

/* Its sides are arcs of radius `arc` that meet the unit circle at right angles. */
KERNEL_FUNCTION real hypergon_term(real weight, real angle, real sides, real arc)
{
    if (weight == 0)
        return 0;
    real toward_centre = r_sqrt(1 + arc * arc) * r_cos(angle_from_sector_middle(angle, sides));
    real along = r_max(toward_centre, 1);
    return weight / (along + r_sqrt(along * along - 1));
}

KERNEL_FUNCTION real star_term(real weight, real angle, real tips, real slope, bool takes_any_slope)
{
    if (weight == 0)
        return 0;
    if (takes_any_slope)
        return weight * r_abs(r_sin(slope) / r_sin(slope + angle_from_sector_middle(angle, tips)));
    /* Fractorium stops short of a right angle. */
    real half_tip = slope > PI / 2 - R(1e-6) ? PI / 2 - R(0.05) : r_max(slope, EPS);
    return weight * r_sin(half_tip) / r_sin(half_tip + angle_from_sector_middle(angle, tips));
}

KERNEL_FUNCTION real lituus_term(real weight, real angle, real power)
{
    return weight == 0 ? 0 : weight * r_powr(r_abs(angle * (1 / PI) + 1), -power);
}

/* The sum in Gielis' superformula, with semi-axes 1 / per_a and 1 / per_b. */
KERNEL_FUNCTION real superformula_sum(real angle, real m, real n2, real n3, real per_a, real per_b)
{
    vec3 unit = polar(1, R(0.25) * m * angle, 0);
    return r_powr(r_abs(unit.x * per_a), n2) + r_powr(r_abs(unit.y * per_b), n3);
}

KERNEL_FUNCTION real supershape_term(real weight, real angle, real m, real n1, real n2, real n3)
{
    if (weight == 0)
        return 0;
    return weight * r_powr(superformula_sum(angle, m, n2, n3, 1, 1), -1 / r_nonzero(n1));
}
