/* Paints Robert Schuetze's fractal colours. By Jesus Sosa. */
#include "variations/shared/pattern_fractal_colors.h"

VARIATION(dc_fractcolor,
          CAST_PARAM(randomize, 0) PARAM(time, 0) PARAM(xpar, 0.5, DRAWN("randomize", 0, 0, 1))
          PARAM(ypar, 0.5, DRAWN("randomize", 1, 0, 1)) CAST_PARAM(iters, 88, AT_MOST(10000))
          PARAM(zoom, 1) PATTERN_ITEMS DERIVED(depth, z_shift))

PREPARE(dc_fractcolor)
{
    p->depth = R(1.5) - saturated(p->xpar) + R(0.04) * r_sin(p->time);
    p->z_shift = R(0.3) * saturated(p->ypar);
}

APPLY(dc_fractcolor)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = xyz(p.zoom * place.x, p.zoom * place.y, p.depth);
    vec3 color = fractal_colors(at, xyz(1, 1, p.z_shift), xyz(R(1.3), 1, R(0.777)), p.iters);
    return PATTERN_RESULT(p, w, place, color);
}
