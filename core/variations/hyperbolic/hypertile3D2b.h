/* hypertile3D2, with a parameter in place of each constant. By Zueuk and Brad Stefanov. */
#include "variations/shared/free_hypertile.h"
#include "variations/shared/roots.h"

VARIATION(hypertile3D2b,
          PARAM(p, 3, WHOLE) PARAM(q, 7, WHOLE) PARAM(b, 2) PARAM(c, 2) PARAM(d, 1) PARAM(e, 1)
          PARAM(f, 1) PARAM(g, 2) PARAM(h, 1) PARAM(i, 1) PARAM(j, 1) PARAM(k, 1)
          DERIVED(distance, steps, turns_a_step) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(hypertile3D2b)
{
    real step = free_tile_angle(p->b, p->p);
    p->distance = free_tile_distance(step, free_tile_angle(p->c, p->q), p->d, p->e, p->f);
    p->turns_a_step = -step / TAU;
    p->steps = root_count(1 / r_nonzero(p->turns_a_step));
}

APPLY(hypertile3D2b)
{
    real length2 = dot(v, v), distance2 = r_square(p.distance);
    vec3 moved = xyz(v.x * (p.i + distance2) + p.distance * (1 + length2), v.y * (p.j - distance2),
                     v.z * (p.k - distance2));
    real factor = p.weight / r_nonzero(p.h + p.g * p.distance * v.x + distance2 * length2);
    return turned(scaled(moved, factor), random_steps(w, p.steps, p.turns_a_step));
}
