/* Paints a slice of a foam of spheres. By Jesus Sosa. */
#include "variations/shared/pattern_apollonian.h"

VARIATION(dc_apollonian,
          CAST_PARAM(seed, 10000) PARAM(time, 0) PATTERN_ITEMS PATTERN_SETUP(Apollonian))

PREPARE(dc_apollonian)
{
    p->setup = apollonian_setup(p->time);
}

APPLY(dc_apollonian)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, apollonian_color(p.setup, place));
}
