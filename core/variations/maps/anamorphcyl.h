/* Wraps the plane round the origin, as for viewing in a mirror cylinder. It replaces the variations
 * before it. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(anamorphcyl, PARAM(a, 1) PARAM(b, 1.3) PARAM(k, 3) TRAIT(OF_JWILDFIRE))

APPLY(anamorphcyl)
{
    discard_planar_sum(w, true);
    return polar(p.weight * p.a * (v.y + p.b), p.k * v.x, w->resting_z);
}
