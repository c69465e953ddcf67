/* Puts each point on Temple Fay's butterfly curve, and spreads it by one of five modes.
 * By Gregg Helt. */
#include "variations/shared/leaves.h"
#include "variations/shared/roses.h"
#include "variations/shared/scatter.h"

VARIATION(butterfly_fay, PARAM(offset, 0) PARAM(unified_inner_outer, 1)
                         PARAM(outer_mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                         PARAM(inner_mode, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(outer_spread, 0)
                         PARAM(inner_spread, 0) PARAM(outer_spread_ratio, 1)
                         PARAM(inner_spread_ratio, 1) PARAM(spread_split, 1) PARAM(cycles, 0)
                         PARAM(fill, 0) DERIVED(least_inside) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(butterfly_fay)
{
    p->cycles = p->cycles == 0 ? PI * PI : p->cycles;
    p->inner_mode = spreading_mode(p->inner_mode, 5);
    p->outer_mode = spreading_mode(p->outer_mode, 5);
    p->least_inside = p->unified_inner_outer == 0 ? 0 : R(1e30);
}

APPLY(butterfly_fay)
{
    real t = p.cycles * angle_of(v), distance = p.spread_split * radius_of(v);
    real wings = r_exp(r_cos(t)) - 2 * r_cos(4 * t) - leaf_power(r_abs(r_sin(t / 12)), 5);
    real radius = R(0.5) * (wings + p.offset) + p.fill * random_centred(w);
    bool outside = r_abs(distance) + p.least_inside > r_abs(radius);
    real mode = outside ? p.outer_mode : p.inner_mode,
         spread = outside ? p.outer_spread : p.inner_spread;
    real spread_x = spread * (outside ? p.outer_spread_ratio : p.inner_spread_ratio);
    real x = spread_from_curve(radius * r_sin(t), v.x, distance, mode, spread_x, outside);
    real y = spread_from_curve(-radius * r_cos(t), v.y, distance, mode, spread, outside);
    return planar(w, p.weight * x, p.weight * y);
}
