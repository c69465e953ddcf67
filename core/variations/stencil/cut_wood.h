/* Cuts out lines that noise has twisted into a wood grain. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_wood,
          PARAM(shiftX, 0) PARAM(shiftY, 0) PARAM(freq, 1.8) PARAM(smooth, 1) PARAM(LineCount, 20)
          PARAM(LineWidth, 0.2) PARAM(zoom, 2.5) CUT_ITEMS(0) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_wood)
{
    p->freq = r_clamp(p->freq, R(0.1), 2);
    p->smooth = saturated(p->smooth);
    p->LineCount = r_clamp(p->LineCount, 1, 50);
    p->LineWidth = r_clamp(p->LineWidth, R(0.1), R(0.5));
}

APPLY(cut_wood)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shiftX, p.shiftY);
    real twist = r_powr(hashed_value_noise(scaled(at, p.freq)), p.smooth);
    real y = turned(moved_by(at, R(-0.5), R(-0.5)), twist).y + R(0.5);
    return CUT_RESULT(p, spot, w, r_abs(r_fract(p.LineCount * y) - R(0.5)) < p.LineWidth);
}
