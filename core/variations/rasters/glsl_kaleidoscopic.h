/* Paints fractal colours, as a kaleidoscope shows them. */
#include "variations/shared/pattern_fractal_colors.h"
#include "variations/shared/raster.h"

VARIATION(glsl_kaleidoscopic,
          CAST_PARAM(Seed, 10000) PARAM(time, 0) CAST_PARAM(Sides, 8) PARAM(zoom, 0) PARAM(P1, 0)
          CAST_PARAM(Radial, 0) RASTER_ITEMS DERIVED(side) PATTERN_SETUP(Kaleidoscopic))

PREPARE(glsl_kaleidoscopic)
{
    p->side = 24 * (R(0.1) + saturated(p->zoom));
    p->setup = kaleidoscopic_setup(p->time, p->Sides, p->zoom, p->P1, p->Radial);
}

APPLY(glsl_kaleidoscopic)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = kaleidoscopic_color(p.setup, scaled(pixel.middle, p.side));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
