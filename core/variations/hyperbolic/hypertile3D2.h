/* hypertile2 in the ball. By Zueuk. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypertile3D2,
          PARAM(p, 3, WHOLE) PARAM(q, 7, WHOLE) DERIVED(distance, step) TRAIT(READS_Z))

PREPARE(hypertile3D2)
{
    p->p = r_max(p->p, 3);
    p->distance = tile_distance(p->p, r_max(p->q, 3));
    p->step = -TAU / p->p;
}

APPLY(hypertile3D2)
{
    vec3 moved = ball_shift(v, dot(v, v), xyz(p.distance, 0, 0), p.weight);
    return turned(moved, p.step * random_below(w, p.p));
}
