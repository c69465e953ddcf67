/* Blurs the plane, wraps it round an upright cylinder, and colours it in straight stripes.
 * By FracFx. */
#include "variations/shared/direct_color.h"
#include "variations/shared/stages.h"

VARIATION(dc_cylinder, PARAM(offset, 0) PARAM(angle, 0) PARAM(scale, 0.5) PARAM(x, 0.125)
                       PARAM(y, 0.125) PARAM(blur, 1) DERIVED(cosine, sine, per_scale) TRAIT(COLORS)
                       IN_FILES(PARAM_PREFIXES("cyl_", "dc_cyl_")))

PREPARE(dc_cylinder)
{
    p->cosine = r_cos(p->angle);
    p->sine = r_sin(p->angle);
    p->per_scale = per_color_scale(p->scale);
}

APPLY(dc_cylinder)
{
    real distance = p.blur * random_bell(w);
    vec3 blur = polar(distance, PI * random11(w), 0);
    vec3 result = xyz(p.weight * p.x * r_sin(v.x + blur.x), distance + p.y * v.y,
                      p.weight * r_cos(v.x + blur.y));
    w->color = striped_color(plus(point_so_far(w, v), result), p.cosine, p.sine, p.offset,
                             p.per_scale);
    return result;
}
