/* Moves the hyperbolic plane by one tile of the {p, q} tiling, if that is a hyperbolic one. */
#include "variations/shared/hyperbolic.h"

VARIATION(poincare2,
          PARAM(p, 3) PARAM(q, 7) DERIVED(to_x, to_y) IN_FILES(PARAM_PREFIXES("poincare_")))

PREPARE(poincare2)
{
    bool hyperbolic = 1 / p->p + 1 / p->q < R(0.5);
    vec3 target = polar(hyperbolic ? -tile_distance(p->p, p->q) : 0, TAU / r_nonzero(p->p), 0);
    p->to_x = target.x;
    p->to_y = target.y;
}

APPLY(poincare2)
{
    return c_result(w, disc_shift(v, c_number(p.to_x, p.to_y)), p.weight);
}
