/* dc_cylinder, but the blur multiplies the height, and is not added to it. By FracFx. */
#include "variations/shared/direct_color.h"
#include "variations/shared/stages.h"

VARIATION(dc_cylinder2,
          PARAM(offset, 0, ALIAS("dc_cyl2_offset")) PARAM(angle, 0, ALIAS("dc_cyl2_angle"))
          PARAM(scale, 0.5, ALIAS("dc_cyl2_scale")) PARAM(x, 0.125, ALIAS("cyl2_x"))
          PARAM(y, 0.125, ALIAS("cyl2_y")) PARAM(blur, 1, ALIAS("cyl2_blur"))
          DERIVED(cosine, sine, per_scale) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(dc_cylinder2)
{
    p->cosine = r_cos(p->angle);
    p->sine = r_sin(p->angle);
    p->per_scale = per_color_scale(p->scale);
}

APPLY(dc_cylinder2)
{
    real distance = p.blur * random_bell(w);
    vec3 blur = polar(distance, PI * random11(w), 0);
    vec3 result = xyz(p.weight * p.x * r_sin(v.x + blur.x), distance * p.y * v.y,
                      p.weight * r_cos(v.x + blur.y));
    w->color = striped_color(plus(point_so_far(w, v), result), p.cosine, p.sine, p.offset,
                             p.per_scale);
    return result;
}
