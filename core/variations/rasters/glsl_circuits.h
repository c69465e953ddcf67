/* Paints a glowing circuit board. By Jesus Sosa. */
#include "variations/shared/pattern_circuits.h"
#include "variations/shared/raster.h"

VARIATION(glsl_circuits, CIRCUITS_PARAMS RASTER_ITEMS)

PREPARE(glsl_circuits)
{
    p->setup = circuits_setup(p->time, p->rate, p->intensity, p->focus, p->pulse, p->loops, p->zoom,
                              raster_columns(p->columns));
}

APPLY(glsl_circuits)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = circuits_color(p.setup, pixel.middle, w);
    return RASTER_RESULT(p, w, pixel, color, shade_by_yellow(color));
}
