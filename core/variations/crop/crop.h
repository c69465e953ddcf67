/* Keeps a rectangle. Points outside go to a band inside its edge, or with `zero` to the origin. In
 * JWildfire it replaces the variations before it. By Xyrus02. */
#include "variations/shared/apophysis.h"
#include "variations/shared/stages.h"

VARIATION(crop,
          PARAM(left, -1) PARAM(top, -1) PARAM(right, 1) PARAM(bottom, 1)
          PARAM(scatter_area, 0, CLAMPED_BY_JWILDFIRE(-1, 1))
          PARAM(zero, 0, WHOLE, ROUNDED_BY_APOPHYSIS)
          DERIVED(low_x, low_y, high_x, high_y, band_x, band_y, outside_weight, inside_z, outside_z,
                  chained_z) TRAIT(HIDES) IN_FILES(KEEPS_DEPTH(AS_PRE | AS_MAIN | AS_POST)))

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
    p->inside_z = PRESERVED_Z(*p, 1);
    p->outside_z = FOLLOWS(*p, JWILDFIRE) && p->zero > 0 ? 0 : p->inside_z;
    p->chained_z = APOPHYSIS_OR_JWILDFIRE(*p) ? 1 : p->weight;
}

KERNEL_FUNCTION real crop_confine(real x, real low, real high, real inset)
{
    return x < low ? low + inset : x > high ? high - inset : x;
}

APPLY(crop)
{
    real x = crop_confine(v.x, p.low_x, p.high_x, p.band_x * random01(w));
    real y = crop_confine(v.y, p.low_y, p.high_y, p.band_y * random01(w));
    bool inside = (x == v.x) & (y == v.y);
    real factor = inside ? p.weight : p.outside_weight;
    hide(w, factor == 0);
    discard_planar_sum(w, FOLLOWS(p, JWILDFIRE));
    real main_z = inside ? p.inside_z : p.outside_z;
    return xyz(factor * x, factor * y, (w->stage == STAGE_MAIN ? main_z : p.chained_z) * v.z);
}
