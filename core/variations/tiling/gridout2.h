/* gridout, with steps of a and b along rings that c and d stretch.
 * By Michael Faber, Joel Faber and Brad Stefanov. */
#include "variations/shared/complex.h"

VARIATION(gridout2, PARAM(a, 1) PARAM(b, 1) PARAM(c, 1) PARAM(d, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(gridout2)
{
    real x = p.c * r_rint(v.x), y = p.d * r_rint(v.y), excess = r_abs(y) - r_abs(x);
    /* The square on a diagonal steps sideways, except in the upper left. */
    bool sideways = excess > 0 || (excess == 0 && (x > 0 || y <= 0));
    vec3 step = c_number(sideways ? (y > 0 ? -p.a : p.a) : 0, sideways ? 0 : (x > 0 ? p.b : -p.b));
    return c_result(w, plus(v, step), p.weight);
}
