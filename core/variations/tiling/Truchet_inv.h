/* Keeps the points between the arcs of a Truchet tiling and sends the rest to the origin. The
 * weight sets the size of the tiles. By tatasz and TyrantWave. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_inv, PARAM(exponent, 2) PARAM(arc_width, 0.5) PARAM(rotation, 0) PARAM(size, 1)
                       PARAM(seed, 1) DERIVED(scale, stride, inner, outer) TRAIT(NEEDS_DOUBLE))

PREPARE(Truchet_inv)
{
    real width = r_clamp(p->arc_width, R(0.001), 1);
    p->exponent = r_clamp(p->exponent, R(0.001), 2);
    p->size = r_max(p->size, 0);
    p->scale = (r_cos(p->rotation) + r_sin(p->rotation)) / p->weight;
    p->stride = truchet_stride(p->seed);
    p->inner = truchet_bound(p->exponent, -width);
    p->outer = truchet_bound(p->exponent, width);
}

APPLY(Truchet_inv)
{
    vec3 place = truchet_place(v, p.scale);
    bool flipped = truchet_is_flipped(truchet_state(nearest_whole_point(v), p.seed, p.stride),
                                      p.seed);
    real arcs = truchet_arcs(place, flipped, p.exponent, p.inner, p.outer);
    return c_result(w, plus(square_cell(v), place), arcs == 0 ? p.size : 0);
}
