/* Keeps the points on the arcs of a Truchet tiling, or with `inverse` the others, and throws the
 * rest far away. The arcs' shape and width swing between two values along x. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(truchet2, PARAM(exponent1, 1) PARAM(exponent2, 2) PARAM(width1, 0.5) PARAM(width2, 0.5)
                    PARAM(scale, 10) PARAM(seed, 50) PARAM(inverse, 0, WHOLE) DERIVED(stride, far)
                    TRAIT(NEEDS_DOUBLE) TRAIT(OF_JWILDFIRE))

PREPARE(truchet2)
{
    p->exponent1 = r_clamp(p->exponent1, -1, 3);
    p->exponent2 = r_clamp(p->exponent2, -1, 3);
    p->width1 = r_clamp(p->width1, -1, 2);
    p->width2 = r_clamp(p->width2, -1, 2);
    p->seed = r_abs(p->seed);
    p->stride = truchet_stride(p->seed);
    p->far = p->inverse > 0 ? 10000 : 100;
}

APPLY(truchet2)
{
    real swing = r_abs(2 * r_fract(v.x / p.scale) - 1);
    real width = r_min(r_lerp(p.width1, p.width2, swing), 1);
    real exponent = r_lerp(p.exponent1, p.exponent2, swing);
    real state = truchet_state(nearest_whole_point(v), p.seed, p.stride);
    real arcs = truchet_arcs(truchet_place(v, 1), truchet_is_flipped(state, p.seed),
                             r_min(exponent, 2), truchet_bound(exponent, -width),
                             truchet_bound(exponent, width));
    bool thrown = (r_min(width, exponent) > 0) & ((arcs > 0 ? p.inverse : 1 - p.inverse) > 0);
    return planar(w, thrown ? p.far : p.weight * v.x, thrown ? p.far : p.weight * v.y);
}
