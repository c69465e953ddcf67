/* Cuts out a slice of a solid fractal of folds and inversions, which moves with `time`. `seed` has
 * no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_snowflake, TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) TRUNCATED_PARAM(level, 10)
                         PARAM(zoom, 10) CUT_ITEMS(0) DERIVED(depth) TRAIT(2D))

PREPARE(cut_snowflake)
{
    p->level = r_clamp(p->level, 1, 15);
    p->depth = (r_sin(R(0.4) * p->time) - 1) / 8;
}

APPLY(cut_snowflake)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = at_depth(scaled(spot.at, p.zoom / 4), p.depth);
    for (int32_t step = 0; step < r_to_int(p.level); step++) {
        at = minus(scaled(each_abs(at), 1 / dot(at, at)), grey(R(1.65)));
        at = scaled(plus(at, grey(1)), length_of(at));
    }
    return CUT_RESULT(p, spot, w, dot(at, at) > 2);
}
