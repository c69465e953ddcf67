/* Ignores the point and draws the arcs of a hexagonal Truchet tiling, `side` tiles out from the
 * origin each way. `size` is the arcs' width. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(hex_truchet,
          PARAM(size, 1) PARAM(side, 1) PARAM(seed, 1) DERIVED(inner2, outer2) TRAIT(NEEDS_DOUBLE))

PREPARE(hex_truchet)
{
    real margin = R(0.425) * (1 - r_clamp(p->size, -1, 1));
    p->inner2 = r_square(R(0.15) + margin);
    p->outer2 = r_square(1 - margin);
}

APPLY(hex_truchet)
{
    real column = random_below(w, 2 * p.side + 1) - p.side;
    real row = random_below(w, 2 * p.side + 1) - p.side;
    real turn = sine_hash(2 * column, 2 * row, p.seed) < R(0.5) ? PI / 6 : -PI / 6;
    real thirds = 3 * random01(w);
    real radius = r_sqrt(r_lerp(p.inner2, p.outer2, random01(w)));
    vec3 corner = polar(2 / SQRT3, turn + r_floor(thirds) * (TAU / 3), 0);
    vec3 arc = plus(corner, polar(radius, turn + (thirds + 1) * (TAU / 3), 0));
    vec3 centre = scaled(hexagon_centre(xyz(column, row, 0)), 2 / SQRT3);
    return c_result(w, plus(centre, arc), p.weight);
}
