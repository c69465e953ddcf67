/* Moves the black and the white squares of a chessboard opposite ways. By Keeps and Xyrus02. */
#include "variations/shared/grid.h"

VARIATION(checks, PARAM(x, 0.5, IN_JWILDFIRE(3)) PARAM(y, 0.5, IN_JWILDFIRE(3))
                  PARAM(size, 0.5, IN_JWILDFIRE(1)) PARAM(rnd, 0, IN_JWILDFIRE(0.5))
                  DERIVED(per_size, first) TRAIT(2D))

PREPARE(checks)
{
    p->per_size = 1 / r_nonzero(p->size);
    /* JWildfire swaps black and white. */
    p->first = FOLLOWS(*p, JWILDFIRE) ? 1 : 0;
}

APPLY(checks)
{
    vec3 square = xyz(v.x * p.per_size + p.first, v.y * p.per_size, 0);
    return scaled(plus(v, chessboard_step(square, p.x, p.y, p.rnd, w)), p.weight);
}
