/* Wraps the plane into a rectangle, and makes of it one of the two squares on the sides of a right
 * triangle, each with a colour of its own. With `square` it wraps the result too.
 * By Jesus Sosa, Brad Stefanov and Rick Sidwell. */
#include "variations/shared/complex.h"
#include "variations/shared/two_colors.h"

VARIATION(dc_dmodulus, PARAM(x, 2) PARAM(y, 2) PARAM(angle, 45) PARAM(shiftx, 0) PARAM(shifty, 0)
                       TWO_COLORS PARAM(square, 1, WHOLE) DERIVED(cosine2, product) TRAIT(2D)
                       TRAIT(OF_JWILDFIRE))

PREPARE(dc_dmodulus)
{
    real angle = p->angle * (PI / 180);
    p->cosine2 = r_square(r_cos(angle));
    p->product = r_cos(angle) * r_sin(angle);
}

KERNEL_FUNCTION real dc_dmodulus_wrap(real x, real reach)
{
    real edge = x > reach ? -reach : reach;
    return r_abs(x) > reach ? edge + r_fmod(x - edge, 2 * reach) : x;
}

APPLY(dc_dmodulus)
{
    bool is_first = random01(w) < p.cosine2;
    vec3 factor = c_number(is_first ? p.cosine2 : p.product, is_first ? -p.product : p.cosine2 - 1);
    vec3 to = c_mul(c_number(dc_dmodulus_wrap(v.x, p.x), dc_dmodulus_wrap(v.y, p.y)), factor);
    to.x += p.shiftx + (is_first ? p.x : 0);
    to.y += p.shifty - (is_first ? p.y : 0);
    if (p.square > 0)
        to = c_number(dc_dmodulus_wrap(to.x, p.x), dc_dmodulus_wrap(to.y, p.y));
    MOVE_TO_EITHER_COLOR(p, w, is_first);
    return c_result(w, to, p.weight);
}
