/* Cuts out tiles with nine nested rosettes of four discs, taken away and added by turns. `seed` has
 * no effect. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_circdes, TRUNCATED_PARAM(seed, 1000) PARAM(time, 0) PARAM(zoom, 10) CUT_ITEMS(0)
                       DERIVED(diameters[9]) TRAIT(2D))

PREPARE(cut_circdes)
{
    real diameter = R(1.6);
    for (int32_t level = 0; level < 9; level++) {
        diameter *= R(0.5) + R(0.1) * r_sin((real)level + p->time);
        p->diameters[level] = diameter;
    }
}

APPLY(cut_circdes)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = each_abs(from_cell_middle(scaled(spot.at, p.zoom)));
    real cover = 1;
    for (int32_t level = 0; level < 9; level++) {
        real discs = hard_step(norm2(at), p.diameters[level] * at.x) +
                     hard_step(norm2(at), p.diameters[level] * at.y);
        cover += level % 2 == 0 ? -discs : discs;
    }
    return CUT_RESULT(p, spot, w, cover > 0);
}
