/* Paints a glowing circuit board. By Jesus Sosa. */
#include "variations/shared/pattern_circuits.h"

VARIATION(dc_circuits, CAST_PARAM(Seed, 1000000) CIRCUITS_PARAMS PATTERN_ITEMS)

PREPARE(dc_circuits)
{
    p->setup = circuits_setup(p->time, p->rate, p->intensity, p->focus, p->pulse, p->loops, p->zoom,
                              1000);
}

APPLY(dc_circuits)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, circuits_color(p.setup, place, w));
}
