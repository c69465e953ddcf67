/* Keeps the points on the arcs of a Truchet tiling, and mirrors the rest through the origin. The
 * weight sets the size of the tiles. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/cyclic.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_fill, PARAM(exponent, 2, IN_JWILDFIRE(0), CLAMPED_BY_JWILDFIRE(0.001, 2))
                        PARAM(arc_width, 0.5, IN_JWILDFIRE(0), CLAMPED_BY_JWILDFIRE(0.001, 1))
                        PARAM(seed, 0) DERIVED(scale, stride, inner, outer) TRAIT(NEEDS_DOUBLE)
                        TRAIT(2D) IN_FILES(PARAM_PREFIXES("tf_"), JWILDFIRE_NAMES("truchet_fill")))

PREPARE(Truchet_fill)
{
    real width = cyclic(p->arc_width, R(0.001), 1);
    p->exponent = cyclic(p->exponent, R(0.001), 2);
    p->scale = 1 / p->weight;
    p->stride = truchet_stride(p->seed);
    p->inner = truchet_bound(p->exponent, -width);
    p->outer = truchet_bound(p->exponent, width);
}

APPLY(Truchet_fill)
{
    vec3 tile = nearest_whole_point(xyz(r_abs(v.x), r_abs(v.y), 0));
    vec3 place = truchet_place(v, p.scale);
    bool flipped = truchet_is_flipped(truchet_state(tile, p.seed, p.stride), p.seed);
    real arcs = truchet_arcs(place, flipped, p.exponent, p.inner, p.outer);
    return c_result(w, minus(scaled(plus(square_cell(v), place), 2 * arcs), v), 1);
}
