/* Paints one of Kali's fractals, by the largest of an orbit's sizes. By Jesus Sosa. */
#include "variations/shared/pattern_kaliset.h"

VARIATION(dc_kaliset2, CAST_PARAM(seed, 5000) PARAM(time, 85.5) PARAM(zoom, 20) CAST_PARAM(N, 100)
                       PARAM(radio, 1) PARAM(shiftX, -0.356) PARAM(shiftY, 0.686) PARAM(redF, 1.8)
                       PARAM(greenF, 1.9) PARAM(blueF, 2.2) PATTERN_ITEMS PATTERN_SETUP(Kaliset))

PREPARE(dc_kaliset2)
{
    p->zoom = r_clamp(p->zoom, 1, 1000);
    p->setup = kaliset2_setup(p->time, p->N, p->radio, p->shiftX, p->shiftY,
                              channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(dc_kaliset2)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, kaliset2_color(p.setup, scaled(place, p.zoom)));
}
