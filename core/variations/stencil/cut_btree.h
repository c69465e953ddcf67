/* Keeps binary trees that branch away from the x axis, and grow with `time`. `randomize` has no
 * effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_btree, TRUNCATED_PARAM(randomize, 0) PARAM(time, 1) PARAM(thickness, 5) PARAM(zoom, 1)
                     CUT_ITEMS(1) DERIVED(growth) TRAIT(2D))

PREPARE(cut_btree)
{
    p->thickness = r_clamp(p->thickness, 1, 10);
    p->growth = r_fract(p->time);
}

APPLY(cut_btree)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = scaled(spot.at, p.zoom);
    real generation = 5 * r_square(at.y) - p.growth;
    /* By the tenth generation the branches have long filled the plane. */
    real branches = (1 + p.growth) * r_exp(LN2 * r_min(r_ceil(generation), 10));
    real spread = smooth_ramp(r_fract(generation)) / 4;
    real off_branch = r_abs(r_abs(r_fract(branches * at.x) - R(0.5)) - spread);
    return CUT_RESULT(p, spot, w, 50 * p.thickness * off_branch < branches);
}
