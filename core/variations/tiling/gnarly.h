/* Winds a disc in each cell of a square grid into a logarithmic spiral. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(gnarly, PARAM(cellsize, 1) PARAM(twist, 1) DERIVED(per_cell))

PREPARE(gnarly)
{
    p->per_cell = 1 / r_nonzero(p->cellsize);
}

APPLY(gnarly)
{
    vec3 centre = square_centre(v, p.cellsize, p.per_cell), offset = minus(v, centre);
    real reach2 = norm2(scaled(offset, 2 * p.per_cell));
    real angle = reach2 <= 1 ? -p.twist * r_log(r_nonzero(reach2)) : 0;
    return c_result(w, plus(centre, turned(offset, angle)), p.weight);
}
