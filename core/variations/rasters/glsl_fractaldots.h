/* Paints a fractal of white dots. By Jesus Sosa. */
#include "variations/shared/pattern_fractaldots.h"
#include "variations/shared/raster.h"

VARIATION(glsl_fractaldots, CAST_PARAM(iterations, 9) PARAM(DotSize, 400) PARAM(MaxIterations, 10)
                            FRACTAL_DOTS_PARAMS RASTER_ITEMS)

PREPARE(glsl_fractaldots)
{
    FRACTAL_DOTS_PREPARE(p, p->MaxIterations);
}

APPLY(glsl_fractaldots)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = fractal_dots_color(p.setup, pixel.middle);
    return RASTER_RESULT(p, w, pixel, color, shade_by_yellow(color));
}
