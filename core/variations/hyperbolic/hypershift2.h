/* Shrinks the disc into a tile of the {p, q} tiling, and moves that toward a random corner. In
 * Apophysis it replaces the variations before it. By tatasz. */
#include "variations/shared/hyperbolic.h"

VARIATION(hypershift2, PARAM(p, 3, ROUNDED_BY_JWILDFIRE) PARAM(q, 7, ROUNDED_BY_JWILDFIRE)
                       DERIVED(shift, shrink, step))

PREPARE(hypershift2)
{
    p->p = r_max(p->p, 2);
    real centre = PI / p->p, corner = PI / r_max(p->q, 2);
    real ratio = r_cos(centre) / r_sin(corner);
    p->shift = r_cos(centre + corner) / r_sqrt(r_square(r_cos(centre)) - r_square(r_sin(corner)));
    p->shrink = (ratio - 1) / r_sqrt(ratio * ratio - 1);
    p->step = 2 * centre;
}

APPLY(hypershift2)
{
    if (!FOLLOWS(p, FRACTORIUM))
        w->sum = xyz(0, 0, 0);
    vec3 moved = shift_by_inversions(xyz(p.shrink * v.x, p.shrink * v.y, v.z), p.shift, p.weight);
    return turned(moved, p.step * (random_below(w, p.p) + R(0.5)));
}
