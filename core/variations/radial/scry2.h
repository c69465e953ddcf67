/* Scry, with its circles bent into polygons of `power` sides. By dark-beam and tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/outline.h"

VARIATION(scry2, PARAM(power, 4) DERIVED(slice, side))

PREPARE(scry2)
{
    p->slice = TAU / r_nonzero(p->power);
    p->side = polygon_side(p->slice);
}

APPLY(scry2)
{
    return c_result(w, polygon_point(v, p.slice, p.side), p.weight / (norm2(v) + 1));
}
