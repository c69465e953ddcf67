/* The point's depth alone. In Apophysis and JWildfire, its pre form keeps x and y. */
#include "variations/shared/apophysis.h"

VARIATION(zscale, TRAIT(ONLY_Z) TRAIT(COMMON))

APPLY(zscale)
{
    bool keeps = APOPHYSIS_OR_JWILDFIRE_AND(p, w->stage != STAGE_MAIN);
    return xyz(keeps ? v.x : 0, keeps ? v.y : 0, p.weight * v.z);
}
