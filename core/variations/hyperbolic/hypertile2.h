/* Moves the hyperbolic plane across one side of a {p, q} tile, and turns it to a random side.
 * By Zueuk. */
#include "variations/shared/hyperbolic.h"
#include "variations/shared/roots.h"

VARIATION(hypertile2, PARAM(p, 3, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                      PARAM(q, 7, ROUNDED_BY_JWILDFIRE, CLAMPED_BY_JWILDFIRE(3, INFINITY))
                      DERIVED(distance, sides, step) TRAIT(2D))

PREPARE(hypertile2)
{
    p->distance = tile_distance(p->p, p->q);
    p->sides = root_count(p->p);
    p->step = -1 / r_nonzero(p->p);
}

APPLY(hypertile2)
{
    vec3 moved = disc_shift(v, c_number(p.distance, 0));
    return c_result(w, turned(moved, random_steps(w, p.sides, p.step)), p.weight);
}
