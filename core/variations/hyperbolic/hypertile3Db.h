/* hypertile3D, with a parameter in place of each constant. By Zueuk and Brad Stefanov. */
#include "variations/shared/free_hypertile.h"

VARIATION(hypertile3Db,
          PARAM(p, 3, WHOLE) PARAM(q, 7, WHOLE) PARAM(n, 0, WHOLE) PARAM(b, 2) PARAM(c, 2)
          PARAM(d, 1) PARAM(e, 1) PARAM(f, 1) PARAM(g, 2) PARAM(h, 2) PARAM(i, 1) PARAM(j, 1)
          PARAM(k, 1) DERIVED(to_x, to_y) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(hypertile3Db)
{
    real step = free_tile_angle(p->b, p->p);
    real distance = free_tile_distance(step, free_tile_angle(p->c, p->q), p->d, p->e, p->f);
    vec3 target = polar(distance, -r_max(p->n, 0) * step, 0);
    p->to_x = target.x;
    p->to_y = target.y;
}

APPLY(hypertile3Db)
{
    real length2 = dot(v, v), along_x = p.g * p.to_x * v.x, along_y = p.h * p.to_y * v.y;
    real x2 = r_square(p.to_x), y2 = r_square(p.to_y);
    vec3 moved = xyz(v.x * (p.i + x2 - y2) + p.to_x * (1 + length2 + along_y),
                     v.y * (p.j + y2 - x2) + p.to_y * (1 + length2 + along_x),
                     v.z * (p.k - x2 - y2));
    return scaled(moved, p.weight / r_nonzero(1 + along_x + along_y + (x2 + y2) * length2));
}
