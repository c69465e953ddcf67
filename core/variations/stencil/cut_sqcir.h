/* Keeps a shape that `power` takes from an X over a square to a disc. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_sqcir, PARAM(zoom, 2) PARAM(power, 2) CUT_ITEMS(0))

PREPARE(cut_sqcir)
{
    p->zoom = usual_zoom(p->zoom);
    p->power = r_clamp(p->power, 0, 2);
}

APPLY(cut_sqcir)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real size = r_powr(r_abs(at.x - at.y), p.power) + r_powr(r_abs(at.x + at.y), p.power);
    /* When inverted, it leaves the sum alone for a hidden point. */
    bool skipped = (size > 1 ? 0 : p.invert) > 0;
    vec3 sum = w->sum, result = CUT_RESULT(p, spot, w, size > 1);
    w->sum = xyz(skipped ? sum.x : 0, skipped ? sum.y : 0, sum.z);
    return at_depth(result, flat_depth(w, skipped ? 0 : PRESERVED_Z(p, v.z)));
}
