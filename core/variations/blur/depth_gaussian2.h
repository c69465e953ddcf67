/* A Gaussian blur that grows outside a sharp oval. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_gaussian2, OVAL_FOCUS)

PREPARE(depth_gaussian2)
{
    /* Unlike its siblings' ovals, this one shrinks as the factors grow. */
    p->per_x = r_square(p->mulx);
    p->per_y = r_square(p->muly);
}

APPLY(depth_gaussian2)
{
    return displaced(w, v, random_normal_pair(w), OVAL_DEFOCUS(p, v), p.weight);
}
