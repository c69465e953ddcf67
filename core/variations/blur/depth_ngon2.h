/* A blur onto a polygon's outline, which grows outside a sharp oval. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_ngon2, PARAM(power, 5) OVAL_FOCUS)

PREPARE(depth_ngon2)
{
    /* Only Fractorium's own formula knows of the oval. */
    if (!FOLLOWS(*p, FRACTORIUM)) {
        p->x0 = p->y0 = 0;
        p->mulx = p->muly = p->exp = 1;
    }
    PREPARE_OVAL_FOCUS(p);
}

APPLY(depth_ngon2)
{
    return displaced(w, v, random_on_polygon(w, p.power), OVAL_DEFOCUS(p, v), p.weight);
}
