/* Scatters each point over its cell of a square grid. */
#include "variations/shared/scatter.h"

VARIATION(blur_pixelize, PARAM(size, 0.1) PARAM(scale, 1) DERIVED(per_size, step) TRAIT(2D))

PREPARE(blur_pixelize)
{
    real size = r_nonzero(FOLLOWS(*p, JWILDFIRE) ? r_abs(p->size) : r_max(p->size, 0));
    p->per_size = 1 / size;
    p->step = p->weight * size;
}

APPLY(blur_pixelize)
{
    vec3 jitter = scaled(random_in_square(w), p.scale);
    return xyz(p.step * (r_floor(v.x * p.per_size) + R(0.5) + jitter.x),
               p.step * (r_floor(v.y * p.per_size) + R(0.5) + jitter.y), p.weight * v.z);
}
