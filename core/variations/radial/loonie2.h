/* A loonie with corners. Apophysis turns inside out a polygon of `sides`, which `star` dents and
 * `circle` rounds. Fractorium does so to the unit disc, then bends circles into `power` sides.
 * By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/outline.h"

VARIATION(loonie2, PARAM(sides, 4, WHOLE) PARAM(star, 0, IN_JWILDFIRE(0.15))
                   PARAM(circle, 0, IN_JWILDFIRE(0.25)) PARAM(power, 4, NOT_IN_JWILDFIRE)
                   DERIVED(slice, side, dent, angular, rounded) TRAIT(2D))

PREPARE(loonie2)
{
    real rounding = PI / 2 * r_clamp(p->circle, -1, 1);
    p->slice = TAU / (FOLLOWS(*p, FRACTORIUM) ? r_nonzero(p->power) : r_clamp(p->sides, 1, 50));
    p->side = polygon_side(p->slice);
    p->dent = PI / 2 * r_clamp(p->star, -1, 1);
    p->angular = r_cos(rounding);
    p->rounded = r_sin(rounding);
}

KERNEL_FUNCTION real loonie2_apophysis_scale(params_loonie2 p, vec3 v)
{
    real gauge = p.angular * star_gauge(angle_of(v), p.slice, p.dent) + p.rounded;
    real excess = r_square(p.weight) / r_nonzero(norm2(v) * gauge * gauge) - 1;
    real root = r_sqrt(excess);
    /* One or two sides leave the shape open, and on the open side the scale is inverted. */
    return gauge < 0 && p.sides < 3 ? 1 / root : excess > 0 ? root : 1;
}

APPLY(loonie2)
{
    if (!FOLLOWS(p, FRACTORIUM))
        return c_result(w, v, p.weight * loonie2_apophysis_scale(p, v));
    real radius = r_sqrt(norm2(v) < 1 ? 1 - norm2(v) : norm2(v));
    return c_result(w, polygon_point(v, p.slice, p.side), p.weight * radius);
}
