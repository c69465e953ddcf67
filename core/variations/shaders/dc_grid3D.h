/* Paints a view through a lattice of glowing rods. By Jesus Sosa. */
#include "variations/shared/pattern_grid3D.h"

VARIATION(dc_grid3D, PARAM(zoom, 1) CAST_PARAM(Seed, 10000) PARAM(time, 200)
                     PATTERN_ITEMS PATTERN_SETUP(RodView))

PREPARE(dc_grid3D)
{
    p->zoom = r_clamp(p->zoom, R(0.01), 1000);
    p->setup = rod_view(p->time);
}

APPLY(dc_grid3D)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, rod_view_color(p.setup, scaled(place, p.zoom)));
}
