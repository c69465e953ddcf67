/* Paints one of Kali's fractals, by the sum of an orbit's sizes. By Jesus Sosa. */
#include "variations/shared/pattern_kaliset.h"

VARIATION(dc_kaliset,
          CAST_PARAM(Seed, 10000) PARAM(time, 200) PARAM(zoom, 0.5) CAST_PARAM(N, 60)
          PARAM(shiftX, -0.22) PARAM(shiftY, -0.21) PATTERN_ITEMS PATTERN_SETUP(Kaliset))

PREPARE(dc_kaliset)
{
    p->zoom = r_clamp(p->zoom, R(0.01), 1000);
    p->setup = kaliset_setup(p->time, p->N, p->shiftX, p->shiftY);
}

APPLY(dc_kaliset)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, kaliset_color(p.setup, scaled(place, p.zoom)));
}
