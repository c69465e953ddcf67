/* Stacks all the cells of a honeycomb on the one at the origin. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(hex_modulus, PARAM(size, 1) DERIVED(per_side) TRAIT(2D))

PREPARE(hex_modulus)
{
    p->per_side = SQRT3 / 2 / r_nonzero(p->size);
}

APPLY(hex_modulus)
{
    vec3 point = scaled(v, p.per_side);
    return c_result(w, minus(point, hexagon_centre(hexagon_cell(point))), p.weight * (2 / SQRT3));
}
