/* Keeps the outlines of a triple spiral. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_triskel, PARAM(zoom, 1) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_triskel)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), 0, R(0.1));
    real height = 0;
    for (int32_t arm = 0; arm < 3; arm++) {
        at = c_mul(at, c_number(R(-0.5), R(0.866)));
        vec3 offset = moved_by(at, R(0.03), R(-0.577));
        real turns = 3 * radius_of(offset), angle = rough_angle(offset.y, offset.x);
        real wave = (1 + r_sin(angle + R(6.24) * turns)) / 2;
        height = r_max(height, turns + r_fract(angle / 7 + R(0.3)) < 2 ? wave : 0);
    }
    return CUT_RESULT(p, spot, w, (r_abs(height - R(0.5)) > R(0.05)) & (height < R(0.85)));
}
