/* Steps along a random diagonal, which also moves the colour, and then applies the xform's own
 * coefficients again: transposed in Apophysis, and shuffled in Fractorium. The plug-in that has
 * `iterations` first folds each coordinate into the unit interval. By Xyrus02. */
#include "variations/shared/direct_color.h"

VARIATION(dc_carpet, PARAM(origin, 0, IN_APOPHYSIS(1), IN_JWILDFIRE(1))
                     PARAM(iterations, 0, WHOLE, NOT_IN_JWILDFIRE) DERIVED(xx, xy, yx, yy, ox, oy)
                     TRAIT(COLORS) TRAIT(2D))

PREPARE(dc_carpet)
{
    affine2 own = OWN_COEFFICIENTS(*p, affine);
    p->xx = own.xx;
    p->xy = own.yx;
    p->yx = own.xy;
    p->yy = own.yy;
    p->ox = own.ox;
    p->oy = own.oy;
}

/* Folding sends every negative coordinate to -1, without a step. */
KERNEL_FUNCTION real dc_carpet_stepped(real x, real step, bool folds)
{
    real folded = x < 0 ? -1 : r_fract(x) + step;
    return folds ? folded : x + step;
}

APPLY(dc_carpet)
{
    real x = random_bit(w) ? -1 : 1;
    real y = random_bit(w) ? -1 : 1;
    real tint = R(0.2) * p.origin, halved = R(0.5) * w->color;
    w->color = repeating_color(x == y ? halved : halved * (1 + tint) + tint - 1);
    affine2 map = {p.xx, p.xy, p.yx, p.yy, p.ox, p.oy};
    bool folds = p.iterations != 0;
    vec3 to = affine_apply(map, xyz(dc_carpet_stepped(v.x, x, folds),
                                    dc_carpet_stepped(v.y, y, folds), 0));
    return planar(w, p.weight * to.x, p.weight * to.y);
}
