/* Turns each cell of a honeycomb about its centre, and shrinks or swells it there. By slobo777. */
#include "variations/shared/honeycomb.h"

VARIATION(hexes, PARAM(cellsize, 1) PARAM(power, 1) PARAM(rotate, 0.166) PARAM(scale, 1)
                 DERIVED(per_cell, cosine, sine))

PREPARE(hexes)
{
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->cosine = r_cos(TAU * p->rotate);
    p->sine = r_sin(TAU * p->rotate);
}

APPLY(hexes)
{
    HoneycombPoint to = turned_in_honeycomb(scaled(v, p.per_cell), c_number(p.cosine, p.sine),
                                            p.power, p.scale);
    return c_result(w, to.place, p.weight * p.cellsize);
}
