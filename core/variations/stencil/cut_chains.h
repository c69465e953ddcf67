/* Cuts out a pattern of waves that looks like chains. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_chains, PARAM(shiftX, 0) PARAM(shiftY, 0) PARAM(zoom, 2.5) CUT_ITEMS(0) TRAIT(2D))

APPLY(cut_chains)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shiftX, p.shiftY);
    real across = r_sin(15 * at.x);
    real height = r_lerp(across + r_cos(12 * at.y), R(1.4) * across, 3 * r_cos(30 * at.x));
    return CUT_RESULT(p, spot, w, height > R(-0.25));
}
