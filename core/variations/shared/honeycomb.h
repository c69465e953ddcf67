/* slobo777's hexes, which turn each cell of a honeycomb about its centre, and shrink or swell it.
 */
#pragma once

#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

typedef struct {
    vec3 place;
    real reach; /* the larger of hexagon_reach before and after the turn */
} HoneycombPoint;

/* The cells have sides of 1. `turn` is a complex number. */
KERNEL_FUNCTION HoneycombPoint turned_in_honeycomb(vec3 v, vec3 turn, real power, real scale)
{
    /* These hexagons have a flat top, so x and y trade places until the end. */
    vec3 point = xyz(v.y, v.x, 0);
    vec3 centre = hexagon_centre(hexagon_cell(point)), offset = minus(point, centre);
    vec3 spun = c_mul(offset, turn);
    real before = r_nonzero(hexagon_reach(offset)), after = r_nonzero(hexagon_reach(spun));
    /* The turned cell keeps its shape in the middle, and fits the hexagon near the outline. */
    real fitting = r_clamp((r_max(before, after) - R(0.5)) * R(1 / 0.3), 0, 1);
    real factor = scale * r_powr(before, power) * r_lerp(1 / before, 1 / after, fitting);
    vec3 to = plus(centre, scaled(spun, factor));
    HoneycombPoint result = {xyz(to.y, to.x, 0), r_max(before, after)};
    return result;
}
