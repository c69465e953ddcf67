/* Moves the black and the white squares of a chessboard opposite ways. By Keeps and Xyrus02. */
#include "variations/shared/grid.h"

VARIATION(checks, PARAM(x, 0.5) PARAM(y, 0.5) PARAM(size, 0.5) PARAM(rnd, 0) DERIVED(per_size))

PREPARE(checks)
{
    p->per_size = 1 / r_nonzero(p->size);
}

APPLY(checks)
{
    return scaled(plus(v, chessboard_step(scaled(v, p.per_size), p.x, p.y, p.rnd, w)), p.weight);
}
