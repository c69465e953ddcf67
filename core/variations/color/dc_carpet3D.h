/* Steps along a random diagonal, which also moves the colour, and applies the xform's own
 * coefficients again. The colour gives a height. By Xyrus02 and Brad Stefanov. */
#include "variations/shared/pattern.h"

VARIATION(dc_carpet3D, PARAM(origin, 0.5) PARAM(color_a, 0.5) PARAM(color_b, 1) PARAM(color_c, 1)
                       PARAM(color_d, 1) PARAM(color_e, 0.5) PARAM(color_f, 1) PARAM(stretch_x, 1)
                       PARAM(stretch_y, 1) PARAM(scale_x, 1) PARAM(scale_y, 1) PARAM(scale_z, 1)
                       PARAM(offset_z, 0) PARAM(reset_z, 0) PARAM(sides, 0)
                       DERIVED(xx, xy, yx, yy, ox, oy) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(dc_carpet3D)
{
    real x = p->weight * p->scale_x, y = p->weight * p->scale_y;
    p->xx = x * affine.xx;
    p->xy = y * affine.xy;
    p->yx = x * affine.yx;
    p->yy = y * affine.yy;
    p->ox = x * affine.ox;
    p->oy = y * affine.oy;
}

APPLY(dc_carpet3D)
{
    real x = random_bit(w) ? 1 : -1;
    real y = random_bit(w) ? -1 : 1;
    real crossing = 1 - x * y, tint = R(0.1) * p.origin * (p.color_b + crossing - 1);
    real kept = w->color * p.color_a * (p.color_c + tint);
    w->color = r_fmod(r_abs(kept - crossing * p.color_e * (p.color_d - tint)), p.color_f);

    real height = p.scale_z * w->color + p.offset_z, wall = random01(w);
    real added = height * (1 + (p.sides > 0 ? wall : 1));
    added += (real)(w->stage & STAGE_MAIN) * PRESERVED_Z(p, v.z);
    real z = stacked_depth(w, p.reset_z > 0 ? height : added, p.reset_z > 0);
    affine2 map = {p.xx, p.xy, p.yx, p.yy, p.ox, p.oy};
    return affine_apply(map, xyz(v.x + p.stretch_x * x, v.y + p.stretch_y * y, z));
}
