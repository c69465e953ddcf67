/* Bubble wrap in which each bubble has a size of its own. By tatasz. */
#include "variations/shared/bubble_wrap.h"
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(bwraps_rand, PARAM(cellsize, 1) PARAM(space, 0) PARAM(gain, 2) PARAM(inner_twist, 0)
                       PARAM(outer_twist, 0) PARAM(symm, 0) PARAM(seed, 1)
                       DERIVED(per_cell, largest, zoom) TRAIT(NEEDS_DOUBLE))

PREPARE(bwraps_rand)
{
    p->per_cell = 1 / r_nonzero(p->cellsize);
    p->largest = R(0.5) * p->cellsize / (1 + r_square(p->space));
    p->zoom = r_square(p->gain);
}

APPLY(bwraps_rand)
{
    vec3 centre = square_centre(v, p.cellsize, p.per_cell);
    vec3 key = p.symm == 0 ? centre : xyz(r_square(centre.x), r_square(centre.y), 0);
    real radius = p.largest * sine_hash(key.x, key.y, p.seed);
    vec3 offset = minus(v, centre);
    if (p.cellsize == 0 || norm2(offset) > r_square(radius))
        return c_result(w, v, p.weight);
    offset = bubble_wrap_bulge(offset, p.zoom, bubble_wrap_fit(radius, p.zoom));
    offset = bubble_wrap_twist(offset, 1 / r_nonzero(r_square(radius)), p.inner_twist,
                               p.outer_twist);
    return c_result(w, plus(centre, offset), p.weight);
}
