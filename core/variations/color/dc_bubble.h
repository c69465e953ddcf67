/* Bulges the plane as bubble does, and colours it in rings. In Apophysis it doubles the variations
 * before it. By Xyrus02. */
#include "variations/shared/direct_color.h"
#include "variations/shared/stages.h"

VARIATION(dc_bubble, PARAM(centerx, 0) PARAM(centery, 0) PARAM(scale, 1)
                     PARAM(invert, 1, TRUNCATED_BY_JWILDFIRE, ONLY_IN_JWILDFIRE) DERIVED(per_scale)
                     TRAIT(COLORS))

PREPARE(dc_bubble)
{
    p->per_scale = per_color_scale(p->scale);
}

APPLY(dc_bubble)
{
    real spread = R(0.25) * norm2(v) + 1;
    real shrink = p.weight / spread;
    vec3 result = xyz(v.x * shrink, v.y * shrink, 2 * (p.invert > 0 ? spread : shrink) - p.weight);
    w->sum = scaled(w->sum, FOLLOWS(p, APOPHYSIS) ? 2 : 1);
    vec3 place = plus(plus(point_so_far(w, v), result), xyz(p.centerx, p.centery, 0));
    w->color = repeating_color(p.per_scale * norm2(place));
    return result;
}
