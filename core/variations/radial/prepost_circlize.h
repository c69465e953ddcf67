/* Turns regular polygons into circles before the main variations, and back after them. The weight
 * says how far. */
#include "variations/shared/silhouettes.h"

VARIATION(prepost_circlize, PARAM(n, 4, WHOLE) PARAM(rotation, 45) PARAM(reverse, 0, WHOLE)
                            TRAIT(OF_JWILDFIRE) TRAIT(SURROUNDS))

PREPARE(prepost_circlize)
{
    p->n = r_clamp(p->n, 3, 50);
}

APPLY(prepost_circlize)
{
    real reach = silhouette_polygon(angle_of(v) - p.rotation * (PI / 180), p.n);
    real rounding = w->stage == STAGE_PRE ? 1 / reach : reach;
    real factor = r_lerp(1, p.reverse > 0 ? 1 / rounding : rounding, p.weight);
    return planar(w, factor * v.x, factor * v.y);
}
