/* Cuts cells of a grid into `num` nested square rings, and turns each ring a quarter further than
 * the one inside it. `zero` is the share of cells that stay whole. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(squares, PARAM(cellsize, 0) PARAM(min, 0) PARAM(max, 10) PARAM(num, 10) PARAM(seed, 1)
                   PARAM(zero, 0.5) PARAM(zero_seed, 1) DERIVED(per_cell) TRAIT(NEEDS_DOUBLE))

PREPARE(squares)
{
    p->min = r_max(p->min, 0);
    p->max = r_max(p->max, 0);
    p->per_cell = 1 / r_nonzero(p->cellsize);
}

APPLY(squares)
{
    vec3 centre = square_centre(v, p.cellsize, p.per_cell), offset = minus(v, centre);
    real key_x = r_square(centre.x), key_y = r_square(centre.y);
    real ring = r_round(square_radius(scaled(offset, 2 * p.num * p.per_cell)));
    real last = p.max + r_floor(sine_hash(key_x, key_y, p.seed) * (p.num - p.max));
    bool whole = p.cellsize == 0 || sine_hash(key_x, key_y, p.zero_seed) < p.zero;
    real quarters = whole || ring > last ? 0 : r_max(ring - p.min, 0);
    return c_result(w, plus(centre, turned(offset, quarters * (PI / 2))), p.weight);
}
