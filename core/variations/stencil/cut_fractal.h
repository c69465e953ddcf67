/* Cuts out a fractal of folds and inversions. `seed` has no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_fractal, TRUNCATED_PARAM(seed, 0) PARAM(time, 0) TRUNCATED_PARAM(iters, 30)
                       PARAM(zoom, 1) CUT_ITEMS(0) DERIVED(added_x, added_y) TRAIT(2D))

PREPARE(cut_fractal)
{
    p->iters = r_clamp(p->iters, 1, 100);
    p->added_x = R(0.15) * r_cos(p->time + R(1.5)) - R(0.25);
    p->added_y = R(0.15) * r_sin(p->time + R(1.8)) - R(0.25);
}

APPLY(cut_fractal)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(plane_point(spot.at.y, spot.at.x), p.zoom);
    for (int32_t step = 0; step < r_to_int(p.iters); step++)
        at = moved_by(scaled(each_abs(at), R(0.5) / norm2(at)), p.added_x, p.added_y);
    return CUT_RESULT(p, spot, w, norm2(at) > R(0.26));
}
