/* The field lines between two poles on the x axis, at the weight's distance. By meckie. */
#include "variations/shared/complex.h"

VARIATION(flux, PARAM(spread, 0, IN_JWILDFIRE(0.3)) TRAIT(COMMON) TRAIT(2D))

APPLY(flux)
{
    vec3 root = c_sqrt(c_div(c_shift(v, p.weight), c_shift(v, -p.weight)));
    real scale = p.weight * (2 + p.spread);
    return xyz(scale * root.x, -scale * root.y, v.z);
}
