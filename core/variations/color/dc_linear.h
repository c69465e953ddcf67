/* Leaves the point in place, and colours it in straight stripes. By Xyrus02. */
#include "variations/shared/direct_color.h"
#include "variations/shared/stages.h"

VARIATION(dc_linear,
          PARAM(offset, 0) PARAM(angle, 0, IN_JWILDFIRE(0.3)) PARAM(scale, 1, IN_JWILDFIRE(0.8))
          DERIVED(cosine, sine, per_scale) TRAIT(COLORS) TRAIT(2D))

PREPARE(dc_linear)
{
    p->cosine = r_cos(p->angle);
    p->sine = r_sin(p->angle);
    p->per_scale = per_color_scale(p->scale);
}

APPLY(dc_linear)
{
    vec3 result = scaled(v, p.weight);
    w->color = striped_color(plus(point_so_far(w, v), result), p.cosine, p.sine, p.offset,
                             p.per_scale);
    return result;
}
