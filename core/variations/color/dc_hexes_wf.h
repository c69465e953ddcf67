/* hexes, coloured by the distance from the cell's centre. By slobo777 and Andreas Maschke. */
#include "variations/shared/honeycomb.h"

VARIATION(dc_hexes_wf, PARAM(cellsize, 1) PARAM(power, 1) PARAM(rotate, 0.166) PARAM(scale, 1)
                       PARAM(color_scale, 0.5) PARAM(color_offset, 0)
                       DERIVED(per_cell, cosine, sine) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(dc_hexes_wf)
{
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->cosine = r_cos(TAU * p->rotate);
    p->sine = r_sin(TAU * p->rotate);
}

APPLY(dc_hexes_wf)
{
    HoneycombPoint to = turned_in_honeycomb(scaled(v, p.per_cell), c_number(p.cosine, p.sine),
                                            p.power, p.scale);
    w->color = p.cellsize == 0 ? w->color
                               : r_clamp(p.color_scale * to.reach + p.color_offset, 0, 1);
    return c_result(w, to.place, p.weight * p.cellsize);
}
