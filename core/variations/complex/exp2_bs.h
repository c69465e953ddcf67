/* The complex exponential, with a rate for each of its terms. By cothe and Brad Stefanov. */
#include "variations/shared/detuned.h"

VARIATION(exp2_bs, PARAM(x1, 1) PARAM(y1, 1) PARAM(y2, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(exp2_bs)
{
    return c_result(w, detuned_exp(v, p.x1, p.y1, p.y2), p.weight);
}
