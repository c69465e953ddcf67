/* Cuts out tiles of nested waves, upside down in every other column. `seed` has no effect.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_pattern,
          TRUNCATED_PARAM(seed, 1000) PARAM(time, 0.9) PARAM(zoom, 0.5) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_pattern)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, 2 * p.zoom);
    vec3 offset = scaled(from_cell_middle(at), r_is_odd(r_floor(at.x)) ? -1 : 1);
    real x = R(0.5) + offset.y, y = R(0.5) - offset.x;
    real ripple = r_cos(TAU * r_sin(3 * PI * x) + r_sin(15 * PI * y));
    real waves = r_sin(5 * PI * y + p.time + ripple) * r_sin(PI * y + r_sin(5 * PI * x));
    real phase = TAU * r_sin(r_hypot(x, 5 - y) * waves);
    return CUT_RESULT(p, spot, w, 9 * r_cos(phase) + 7 * r_sin(phase) > 0);
}
