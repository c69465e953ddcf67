/* Cuts out wavy chevrons, which travel with `time`. `seed` has no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_sincos,
          TRUNCATED_PARAM(seed, 1000) PARAM(time, 0.9) PARAM(zoom, 0.5) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_sincos)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), R(1.5), 0);
    real off_spine = R(1.5) * r_abs(at.y + R(0.15) * r_cos(10 * at.x));
    real off_stripe = r_abs(r_fract(R(7.3) * (at.x - p.time / 2 + off_spine)) - R(0.5));
    return CUT_RESULT(p, spot, w, off_stripe < R(0.3) + R(0.2) * r_sin(3 * at.x));
}
