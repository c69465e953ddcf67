/* Two copies, side by side or one above the other, and mirrored if `reversal` is 1. It replaces the
 * variations before it. By Whittaker Courtney. */
#include "variations/shared/stages.h"

VARIATION(tile_reverse, PARAM(space, 1) PARAM(reversal, 1) PARAM(vertical, 0, WHOLE)
                        DERIVED(scale_x, scale_y, shift_x, shift_y) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(tile_reverse)
{
    real along = p->reversal == 1 ? -p->weight : p->weight;
    bool vertical = p->vertical == 1;
    p->scale_x = vertical ? p->weight : along;
    p->scale_y = vertical ? along : p->weight;
    p->shift_x = vertical ? 0 : p->space;
    p->shift_y = vertical ? p->space : 0;
}

APPLY(tile_reverse)
{
    real side = random_bit(w) ? 1 : -1;
    discard_planar_sum(w, true);
    return planar(w, p.scale_x * v.x + side * p.shift_x, p.scale_y * v.y + side * p.shift_y);
}
