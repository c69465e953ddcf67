/* The complex hyperbolic secant, with a rate for each of its terms. By cothe and Brad Stefanov. */
#include "variations/shared/detuned.h"

VARIATION(sech2_bs, PARAM(x1, 1.25) PARAM(x2, 0.75) PARAM(y1, 1.5) PARAM(y2, 0.75)
                    TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(sech2_bs)
{
    return c_result(w, detuned_sech(detuned(v, p.x1, p.x2, p.y1, p.y2)), p.weight);
}
