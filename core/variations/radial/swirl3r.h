/* Winds rays into logarithmic spirals, between the radii `min` and `max` only. By zy0rg. */
#include "variations/shared/complex.h"

VARIATION(swirl3r, PARAM(shift, 0.5) PARAM(min, 0.5) PARAM(max, 1) DERIVED(inner2, outer2))

PREPARE(swirl3r)
{
    real outer = r_max(p->min, p->max);
    p->inner2 = r_square(r_max(r_min(p->min, p->max), 0));
    /* With no ring left, nothing turns. */
    p->outer2 = outer > 0 ? r_square(outer) : 1;
    p->shift = outer > 0 ? p->shift : 0;
}

APPLY(swirl3r)
{
    real angle = R(0.5) * p.shift * r_log(r_clamp(norm2(v), p.inner2, p.outer2));
    return c_result(w, turned(v, angle), p.weight);
}
