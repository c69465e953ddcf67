/* Shrinks each unit square about its middle, and at random pushes points out into a frame.
 * By Xyrus02. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"

VARIATION(boarders2, PARAM(c, 0.5, IN_JWILDFIRE(0.4)) PARAM(left, 0.5, IN_JWILDFIRE(0.65))
                     PARAM(right, 0.5, IN_JWILDFIRE(0.35)) DERIVED(shrink, push, chance) TRAIT(2D))

PREPARE(boarders2)
{
    p->shrink = r_abs(p->c);
    p->push = p->shrink * r_abs(p->left);
    p->chance = p->shrink * (1 + r_abs(p->right));
}

APPLY(boarders2)
{
    vec3 centre = nearest_whole_point(v), offset = minus(v, centre);
    real push = random01(w) < p.chance ? p.push : 0;
    real factor = p.shrink + push / r_nonzero(square_radius(offset));
    return c_result(w, plus(centre, scaled(offset, factor)), p.weight);
}
