/* The point's depth alone. In Apophysis, its pre form keeps x and y. */
#include "variations/shared/apophysis.h"

VARIATION(zscale, TRAIT(ONLY_Z) TRAIT(COMMON))

APPLY(zscale)
{
    bool keeps = CHAINED_IN_APOPHYSIS(p, w);
    return xyz(keeps ? v.x : 0, keeps ? v.y : 0, p.weight * v.z);
}
