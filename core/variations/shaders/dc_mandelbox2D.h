/* Paints the Mandelbox in the plane. By Jesus Sosa. */
#include "variations/shared/pattern_mandelbox2D.h"

VARIATION(dc_mandelbox2D,
          PARAM(zoom, 7) CAST_PARAM(seed, 10000) PARAM(time, 0) PATTERN_ITEMS DERIVED(scale))

PREPARE(dc_mandelbox2D)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->scale = flat_mandelbox_scale(p->time);
}

APPLY(dc_mandelbox2D)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    return PATTERN_RESULT(p, w, place, flat_mandelbox_color(p.scale, scaled(place, p.zoom)));
}
