/* The complex secant, with a rate for each of its terms. By cothe and Brad Stefanov. */
#include "variations/shared/detuned.h"

VARIATION(sec2_bs, PARAM(x1, 1.25) PARAM(x2, 0.75) PARAM(y1, 1.5) PARAM(y2, 0.5) TRAIT(OF_JWILDFIRE)
                   TRAIT(2D))

APPLY(sec2_bs)
{
    return c_result(w, detuned_sec(detuned(v, p.x1, p.x2, p.y1, p.y2)), p.weight);
}
