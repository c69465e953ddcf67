/* Moves the hyperbolic plane across a random side of a tile of the {p, q} tiling. By Zueuk. */
#include "variations/shared/hyperbolic.h"
#include "variations/shared/roots.h"

VARIATION(hypertile1, PARAM(p, 3, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                      PARAM(q, 7, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                      DERIVED(distance, sides, step) TRAIT(2D))

PREPARE(hypertile1)
{
    p->distance = tile_distance(p->p, p->q);
    p->sides = FOLLOWS(*p, FRACTORIUM) ? r_trunc(p->p) : root_count(p->p);
    p->step = -1 / r_nonzero(p->p);
}

APPLY(hypertile1)
{
    vec3 target = polar(p.distance, random_steps(w, p.sides, p.step), 0);
    return c_result(w, disc_shift(v, target), p.weight);
}
