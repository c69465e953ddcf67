/* hypertile1 in the ball. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypertile3D1,
          PARAM(p, 3, WHOLE) PARAM(q, 7, WHOLE) DERIVED(distance, step) TRAIT(READS_Z))

PREPARE(hypertile3D1)
{
    p->p = r_max(p->p, 3);
    p->distance = tile_distance(p->p, r_max(p->q, 3));
    p->step = -TAU / p->p;
}

APPLY(hypertile3D1)
{
    return ball_shift(v, dot(v, v), polar(p.distance, p.step * random_below(w, p.p), 0), p.weight);
}
