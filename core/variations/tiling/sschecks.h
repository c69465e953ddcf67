/* Sines that fade with distance, moved opposite ways on the two colours of a chessboard. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(sschecks, PARAM(x, 0.5) PARAM(y, 0.5) PARAM(size, 0.5) PARAM(rnd, 0) DERIVED(per_size))

PREPARE(sschecks)
{
    p->per_size = 1 / r_nonzero(p->size);
}

APPLY(sschecks)
{
    vec3 sines = scaled(xyz(r_sin(v.x), r_sin(v.y), 0), p.weight / r_nonzero(norm2(v)));
    vec3 step = chessboard_step(scaled(v, p.per_size), p.x, p.y, p.rnd, w);
    return c_result(w, plus(sines, step), p.weight);
}
