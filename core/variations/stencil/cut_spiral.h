/* Cuts out every other one of a spiral of overlapping half planes, each turned by `time`.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_spiral,
          PARAM(time, 0) PARAM(zoom, 2.5) CUT_ITEMS(0) DERIVED(step_x, step_y) TRAIT(2D))

PREPARE(cut_spiral)
{
    p->step_x = R(1.1) * r_sin(p->time);
    p->step_y = R(1.1) * r_cos(p->time);
}

APPLY(cut_spiral)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, -1, 1);
    vec3 at = scaled(spot.at, p.zoom);
    int32_t steps = 0;
    for (; steps < 64; steps++) {
        at = c_mul(at, c_number(p.step_x, p.step_y));
        if (at.y > 1)
            break;
    }
    return CUT_RESULT(p, spot, w, steps % 2 == 1);
}
