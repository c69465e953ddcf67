/* A random point of a grid, each displaced in a way of its own. By Andreas Maschke. */
#include "variations/shared/seeded_lot.h"

VARIATION(pointgrid_wf,
          PARAM(xmin, -3) PARAM(xmax, 3) PARAM(xcount, 32, WHOLE) PARAM(ymin, -3) PARAM(ymax, 3)
          PARAM(ycount, 32, WHOLE) PARAM(distortion, 2.3) PARAM(seed, 1234, WHOLE)
          DERIVED(step_x, step_y, salt) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(pointgrid_wf)
{
    p->step_x = (p->xmax - p->xmin) / p->xcount;
    p->step_y = (p->ymax - p->ymin) / p->ycount;
    p->distortion = r_max(p->distortion, 0);
    p->salt = r_fmod(p->seed, 65536);
}

APPLY(pointgrid_wf)
{
    real column = random_below(w, p.xcount);
    real row = random_below(w, p.ycount);
    uint32_t i = hash_word(column), j = hash_word(row), salt = hash_word(p.salt);
    real x = p.xmin + p.step_x * column +
             p.distortion * (R(0.5) - seeded_lot((salt + 1563) * i + j));
    real y = p.ymin + p.step_y * row + p.distortion * (R(0.5) - seeded_lot((salt + 6715) * j + i));
    return planar(w, p.weight * x, p.weight * y);
}
