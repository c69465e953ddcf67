/* Paints fractal colours, as a kaleidoscope shows them. By Jesus Sosa. */
#include "variations/shared/pattern_fractal_colors.h"

VARIATION(dc_kaleidoscopic,
          CAST_PARAM(seed, 10000) PARAM(time, 0) CAST_PARAM(sides, 8) PARAM(zoom, 1) PARAM(p1, 0)
          CAST_PARAM(radial, 1) PATTERN_ITEMS PATTERN_SETUP(Kaleidoscopic))

PREPARE(dc_kaleidoscopic)
{
    p->zoom = saturated(p->zoom);
    p->setup = kaleidoscopic_setup(p->time, p->sides, p->zoom, p->p1, p->radial);
}

APPLY(dc_kaleidoscopic)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, kaleidoscopic_color(p.setup, scaled(place, p.zoom)));
}
