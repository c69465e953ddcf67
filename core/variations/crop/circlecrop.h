/* Keeps a disc. Points outside go to a band at its rim, or with `zero` to the origin.
 * By Xyrus02. */
#include "variations/shared/stages.h"

VARIATION(circlecrop, PARAM(radius, 1) PARAM(x, 0) PARAM(y, 0) PARAM(scatter_area, 0)
                      PARAM(zero, 1, ROUNDED_BY_JWILDFIRE)
                      DERIVED(band, main_z_weight, drift_x, drift_y) TRAIT(2D) TRAIT(HIDES))

PREPARE(circlecrop)
{
    p->band = r_clamp(p->scatter_area, -1, 1) / 2;
    p->main_z_weight = FOLLOWS(*p, FRACTORIUM) ? 1 : p->weight;
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->zero = p->zero == 1 ? 1 : 0;
        /* Later variations see the point as measured from the centre. */
        p->drift_x = p->x;
        p->drift_y = p->y;
    }
}

APPLY(circlecrop)
{
    vec3 offset = xyz(v.x - p.x, v.y - p.y, 0);
    real distance = radius_of(offset);
    real rim = p.radius + p.band * random01(w);
    bool outside = distance > p.radius;
    bool dropped = (outside ? p.zero : 0) >= 1;
    real factor = p.weight * (outside ? rim / r_nonzero(distance) : 1);

    w->input.x -= w->stage == STAGE_MAIN ? p.drift_x : 0;
    w->input.y -= w->stage == STAGE_MAIN ? p.drift_y : 0;
    hide(w, dropped);

    /* Except in Fractorium it also crops the variations before it. */
    discard_planar_sum(w, dropped & !FOLLOWS(p, FRACTORIUM));
    return xyz(dropped ? 0 : factor * offset.x + p.x, dropped ? 0 : factor * offset.y + p.y,
               (w->stage == STAGE_MAIN ? p.main_z_weight : 1) * v.z);
}
