/* Shakes each coordinate by the sine of the other's tangent, as far as the affine map's offset. */
#include "variations/shared/classics.h"
#include "variations/shared/complex.h"

VARIATION(popcorn, DERIVED(x, y) TRAIT(COMMON) TRAIT(2D))

PREPARE(popcorn)
{
    p->x = affine.ox;
    p->y = affine.oy;
}

APPLY(popcorn)
{
    return c_result(w, popcorn_shaken(v, p.x, p.y, 3), p.weight);
}
