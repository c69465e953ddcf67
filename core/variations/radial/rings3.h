/* Folds the distance from the origin into rings, which `n` spreads apart. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(rings3,
          PARAM(val, 0.01) PARAM(n, 0) DERIVED(width, spacing) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(rings3)
{
    p->width = r_square(p->val) + R(1e-8);
    p->spacing = 2 * p->width * (1 + p->n * (1 - p->width));
}

APPLY(rings3)
{
    real ring = r_floor(R(0.5) * (radius_of(v) / p.width + 1));
    return c_result(w, v, p.weight * (2 - p.width + (p.n - ring * p.spacing) * per_radius(v)));
}
