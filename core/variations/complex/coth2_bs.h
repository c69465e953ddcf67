/* The complex hyperbolic cotangent, with a rate for each of its terms. By cothe and Brad Stefanov.
 */
#include "variations/shared/detuned.h"

VARIATION(coth2_bs,
          PARAM(x1, 2) PARAM(x2, 2) PARAM(y1, 2) PARAM(y2, 2) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(coth2_bs)
{
    return c_result(w, detuned_coth(detuned(v, p.x1, p.x2, p.y1, p.y2)), p.weight);
}
