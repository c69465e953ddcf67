/* Moves the hyperbolic plane across the nth side of a tile of the {p, q} tiling. By Zueuk. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypertile, PARAM(p, 3, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                     PARAM(q, 7, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                     PARAM(n, 0, IN_JWILDFIRE(1), ROUNDED_BY_JWILDFIRE,
                           CLAMPED_BY_JWILDFIRE(0, INFINITY)) DERIVED(to_x, to_y) TRAIT(2D))

PREPARE(hypertile)
{
    vec3 target = polar(tile_distance(p->p, p->q), -TAU * p->n / r_nonzero(p->p), 0);
    p->to_x = target.x;
    p->to_y = target.y;
}

APPLY(hypertile)
{
    return c_result(w, disc_shift(v, c_number(p.to_x, p.to_y)), p.weight);
}
