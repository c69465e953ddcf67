/* Blends each coordinate with two waves of itself, which folds the plane into a grid. In Apophysis
 * it replaces the variations before it. By Xyrus02. */
#include "variations/shared/stages.h"

VARIATION(gdoffs, PARAM(delta_x, 0) PARAM(delta_y, 0) PARAM(area_x, 2) PARAM(area_y, 2)
                  PARAM(center_x, 0) PARAM(center_y, 0) PARAM(gamma, 1, WHOLE)
                  PARAM(square, 0, WHOLE) DERIVED(blend_x, blend_y, pitch) TRAIT(2D))

/* From 0 up to 1 and back, once a turn. */
KERNEL_FUNCTION real gdoffs_wave(real turns)
{
    return R(0.5) - R(0.5) * r_cos(TAU * turns);
}

PREPARE(gdoffs)
{
    if (!FOLLOWS(*p, JWILDFIRE)) {
        p->gamma = r_clamp(p->gamma, 1, 6);
        p->delta_x = r_clamp(p->delta_x, 0, 16);
        p->delta_y = r_clamp(p->delta_y, 0, 16);
        p->square = r_max(p->square, 0);
    }
    real area = r_max(r_max(r_abs(p->area_x), r_abs(p->area_y)), R(0.1));
    p->pitch = p->gamma / area;
    /* A blend of exactly 1 wraps round to 0. */
    p->blend_x = r_fract(gdoffs_wave(R(0.1) * p->delta_x));
    p->blend_y = p->square != 0 ? p->blend_x : r_fract(gdoffs_wave(R(0.1) * p->delta_y));
}

KERNEL_FUNCTION real gdoffs_axis(real x, real pitch, real blend)
{
    return r_lerp(r_lerp(x, gdoffs_wave(4 * x), blend), gdoffs_wave(4 * pitch * x), blend);
}

APPLY(gdoffs)
{
    discard_sum(w, FOLLOWS(p, APOPHYSIS));
    return scaled(xyz(gdoffs_axis(v.x + p.center_x, p.pitch, p.blend_x),
                      gdoffs_axis(v.y + p.center_y, p.pitch, p.blend_y), v.z),
                  p.weight);
}
