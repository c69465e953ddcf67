/* One step of length h along Lorenz's equations, coloured in rings. By Jesus Sosa. */
#include "variations/shared/direct_color.h"

VARIATION(lorenz_js, PARAM(a, 10) PARAM(b, 28) PARAM(c, 1.66) PARAM(h, 0.00001) PARAM(centerx, 0)
                     PARAM(centery, 0) PARAM(scale, 1000) DERIVED(per_scale) TRAIT(READS_Z)
                     TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(lorenz_js)
{
    p->per_scale = per_color_scale(p->scale);
}

APPLY(lorenz_js)
{
    vec3 flow = xyz(p.a * (v.y - v.x), v.x * (p.b - v.z) - v.y, v.x * v.y - p.c * v.z);
    vec3 point = scaled(plus(v, scaled(flow, p.h)), p.weight);
    vec3 place = plus(plus(w->sum, point), xyz(p.centerx, p.centery, 0));
    w->color = repeating_color(p.per_scale * norm2(place));
    return point;
}
