/* Keeps a rectangle. Points outside go to a band inside its edge, or with `zero` to the origin.
 * By Xyrus02. */
#include "variations/shared/apophysis.h"

VARIATION(crop, PARAM(left, -1) PARAM(top, -1) PARAM(right, 1) PARAM(bottom, 1)
                PARAM(scatter_area, 0) PARAM(zero, 0, WHOLE, ROUNDED_BY_APOPHYSIS)
                DERIVED(low_x, low_y, high_x, high_y, band_x, band_y, outside_weight)
                IN_FILES(KEEPS_DEPTH(AS_PRE | AS_MAIN | AS_POST)))

PREPARE(crop)
{
    p->low_x = r_min(p->left, p->right);
    p->low_y = r_min(p->top, p->bottom);
    p->high_x = r_max(p->left, p->right);
    p->high_y = r_max(p->top, p->bottom);
    real share = FOLLOWS(*p, APOPHYSIS) ? r_clamp(p->scatter_area, -1, 1) : p->scatter_area;
    p->band_x = (p->high_x - p->low_x) * share / 2;
    p->band_y = (p->high_y - p->low_y) * share / 2;
    p->outside_weight = p->zero > 0 ? 0 : p->weight;
}

KERNEL_FUNCTION real crop_confine(real x, real low, real high, real inset)
{
    return x < low ? low + inset : x > high ? high - inset : x;
}

APPLY(crop)
{
    real x = crop_confine(v.x, p.low_x, p.high_x, p.band_x * random01(w));
    real y = crop_confine(v.y, p.low_y, p.high_y, p.band_y * random01(w));
    real factor = ((x == v.x) & (y == v.y)) ? p.weight : p.outside_weight;
    return xyz(factor * x, factor * y, DEPTH_UNLESS_CHAINED(p, v, w));
}
