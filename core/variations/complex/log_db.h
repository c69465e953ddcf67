/* The complex logarithm, repeated up and down in copies that fade out. By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(log_db, PARAM(base, 1) PARAM(fix_period, 1) DERIVED(stretch, period) TRAIT(2D))

PREPARE(log_db)
{
    p->stretch = p->base > 0 ? 1 / (1 + r_log(p->base)) : 1;
    p->period = p->fix_period > 0 ? PI * p->fix_period : PI;
}

APPLY(log_db)
{
    /* A walk of seven steps: each is -2, -1, 1 or 2 one time in ten, and otherwise 0. */
    real copy = 0;
    for (int i = 0; i < 7; i++) {
        real step = random_below(w, 10) - 2;
        copy += step > 2 ? 0 : step;
    }
    vec3 logarithm = c_log(v);
    return scaled(xyz(p.stretch * logarithm.x, logarithm.y + p.period * copy, v.z), p.weight);
}
