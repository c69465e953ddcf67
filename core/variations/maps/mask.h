/* crescents, divided by the squared distance. By Raykoid666. */
#include "variations/shared/exponential.h"

VARIATION(mask, PARAM(xshift, 0, ONLY_IN_JWILDFIRE) PARAM(yshift, 0, ONLY_IN_JWILDFIRE)
                PARAM(ushift, 1, ONLY_IN_JWILDFIRE) PARAM(xscale, 1, ONLY_IN_JWILDFIRE)
                PARAM(yscale, 1, ONLY_IN_JWILDFIRE) TRAIT(2D) TRAIT(HIDES))

APPLY(mask)
{
    vec3 moved = c_number(p.xscale * v.x + p.xshift, p.yscale * v.y + p.yshift);
    hide(w, norm2(v) == 0);
    return c_result(w, crescent(moved, p.ushift), p.weight / r_nonzero(norm2(v)));
}
