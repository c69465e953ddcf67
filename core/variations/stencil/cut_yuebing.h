/* Keeps fine hyperbolas, whose moire looks like the top of a moon cake. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_yuebing,
          PARAM(zoom, 0.25) PARAM(p1, 2) PARAM(p2, 25) CUT_ITEMS(0) DERIVED(frequency) TRAIT(2D))

PREPARE(cut_yuebing)
{
    p->frequency = 10000 * r_square(p->zoom) * r_sin(p->p1 / 2) * p->p2;
}

APPLY(cut_yuebing)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    return CUT_RESULT(p, spot, w, r_sin(p.frequency * spot.at.x * spot.at.y) < R(0.3));
}
