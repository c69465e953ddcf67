/* Steps along a random diagonal, which also moves the colour, and then applies the xform's own
 * coefficients again, in the shuffled order in which Fractorium takes them. By Xyrus02. */
#include "variations/shared/direct_color.h"

VARIATION(dc_carpet, PARAM(origin, 0) DERIVED(xx, xy, yx, yy, ox, oy) TRAIT(COLORS))

PREPARE(dc_carpet)
{
    p->xx = affine.xx;
    p->xy = affine.ox;
    p->yx = affine.yx;
    p->yy = affine.xy;
    p->ox = affine.yy;
    p->oy = affine.oy;
}

APPLY(dc_carpet)
{
    real x = random_bit(w) ? -1 : 1;
    real y = random_bit(w) ? -1 : 1;
    real tint = R(0.2) * p.origin, halved = R(0.5) * w->color;
    w->color = repeating_color(x == y ? halved : halved * (1 + tint) + tint - 1);
    affine2 map = {p.xx, p.xy, p.yx, p.yy, p.ox, p.oy};
    vec3 to = affine_apply(map, plus(v, xyz(x, y, 0)));
    return planar(w, p.weight * to.x, p.weight * to.y);
}
