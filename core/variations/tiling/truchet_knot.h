/* Basketwork: draws a bar at the corner of the point's unit cell, upright and level by turns. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(truchet_knot)

APPLY(truchet_knot)
{
    vec3 cell = square_cell(v);
    real across = R(0.25) * random11(w);
    real along = R(0.65) * random11(w);
    bool level = r_is_odd(cell.x + cell.y);
    return c_result(w, plus(cell, xyz(level ? along : across, level ? across : along, 0)),
                    p.weight);
}
