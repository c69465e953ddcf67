/* Turns each cell of a honeycomb about its centre, and shrinks or swells it there. By slobo777. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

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
    /* These hexagons have a flat top, so x and y trade places until the end. */
    vec3 point = scaled(xyz(v.y, v.x, 0), p.per_cell);
    vec3 centre = hexagon_centre(hexagon_cell(point)), offset = minus(point, centre);
    vec3 spun = c_mul(offset, c_number(p.cosine, p.sine));
    real before = r_nonzero(hexagon_reach(offset)), after = r_nonzero(hexagon_reach(spun));
    /* The turned cell keeps its shape in the middle, and fits the hexagon near the outline. */
    real fitting = r_clamp((r_max(before, after) - R(0.5)) * R(1 / 0.3), 0, 1);
    real factor = p.scale * r_powr(before, p.power) * r_lerp(1 / before, 1 / after, fitting);
    vec3 to = plus(centre, scaled(spun, factor));
    return c_result(w, xyz(to.y, to.x, 0), p.weight * p.cellsize);
}
