/* hypertile1 in the ball. By Zueuk. */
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
    vec3 target = polar(p.distance, p.step * random_below(w, p.p), 0);
    vec3 moved = ball_shift(v, dot(v, v), target, p.weight);
    /* A shift to the rim leaves no depth, and foci_3D tells zero from a rounding error. */
    return xyz(moved.x, moved.y, p.distance == 1 ? 0 : moved.z);
}
