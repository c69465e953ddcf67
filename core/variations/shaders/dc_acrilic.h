/* Paints marbled streaks. By Jesus Sosa. */
#include "variations/shared/pattern_acrilic.h"

VARIATION(dc_acrilic,
          CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 0.7) CAST_PARAM(steps, 10)
          PARAM(p1, 12) PARAM(p2, 12) PARAM(p3, 12) PARAM(p4, 12) PARAM(p5, 75) PARAM(p6, 75)
          PARAM(redf, 1) PARAM(greenf, 1) PARAM(bluef, 1) PATTERN_ITEMS PATTERN_SETUP(Acrilic))

PREPARE(dc_acrilic)
{
    p->setup = acrilic_setup(p->time, p->steps, acrilic_pair(p->p1, p->p3),
                             acrilic_pair(p->p2, p->p4), acrilic_pair(p->p5, p->p6),
                             channel_factors(p->redf, p->greenf, p->bluef));
}

APPLY(dc_acrilic)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    return PATTERN_RESULT(p, w, place, acrilic_color(p.setup, scaled(place, p.zoom)));
}
