/* Bubble wrap: bulges and twists a disc in each cell of a square grid. By slobo777. */
#include "variations/shared/bubble_wrap.h"
#include "variations/shared/grid.h"

VARIATION(bwraps, PARAM(cellsize, 1) PARAM(space, 0) PARAM(gain, 1) PARAM(inner_twist, 0)
                  PARAM(outer_twist, 0) DERIVED(per_cell, radius2, per_radius2, zoom, fit))

PREPARE(bwraps)
{
    real radius = R(0.5) * p->cellsize / (1 + r_square(p->space));
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->radius2 = r_square(radius);
    p->per_radius2 = 1 / r_nonzero(p->radius2);
    p->zoom = r_square(p->gain) + R(1e-6);
    p->fit = bubble_wrap_fit(radius, p->zoom);
}

APPLY(bwraps)
{
    vec3 centre = square_centre(v, p.cellsize, p.per_cell);
    vec3 offset = minus(v, centre);
    vec3 bulged = bubble_wrap_bulge(offset, p.zoom, p.fit);
    vec3 to = plus(centre, bubble_wrap_twist(bulged, p.per_radius2, p.inner_twist, p.outer_twist));
    bool inside = p.cellsize != 0 && norm2(offset) <= p.radius2;
    return scaled(xyz(inside ? to.x : v.x, inside ? to.y : v.y, v.z), p.weight);
}
