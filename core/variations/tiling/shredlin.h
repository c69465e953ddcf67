/* Cuts the plane into rectangles and shrinks each about its middle.
 * In JWildfire it replaces the variations before it. By zy0rg. */
#include "variations/shared/stages.h"

VARIATION(shredlin, PARAM(xdistance, 1) PARAM(xwidth, 0.5) PARAM(ydistance, 1) PARAM(ywidth, 0.5)
                    DERIVED(per_x, per_y) TRAIT(2D))

PREPARE(shredlin)
{
    p->xwidth = r_clamp(p->xwidth, -1, 1);
    p->ywidth = r_clamp(p->ywidth, -1, 1);
    p->per_x = 1 / r_nonzero(p->xdistance);
    p->per_y = 1 / r_nonzero(p->ydistance);
}

KERNEL_FUNCTION real shredlin_axis(real x, real distance, real per_distance, real width)
{
    real middle = distance * (r_trunc(x * per_distance) + (x < 0 ? R(-0.5) : R(0.5)));
    return r_lerp(middle, x, width);
}

APPLY(shredlin)
{
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE));
    return scaled(xyz(shredlin_axis(v.x, p.xdistance, p.per_x, p.xwidth),
                      shredlin_axis(v.y, p.ydistance, p.per_y, p.ywidth), v.z),
                  p.weight);
}
