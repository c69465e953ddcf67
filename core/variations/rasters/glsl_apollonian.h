/* Paints a slice of a foam of spheres. By Jesus Sosa. */
#include "variations/shared/pattern_apollonian.h"
#include "variations/shared/raster.h"

VARIATION(glsl_apollonian,
          CAST_PARAM(seed, 10000) PARAM(time, 0) RASTER_ITEMS PATTERN_SETUP(Apollonian))

PREPARE(glsl_apollonian)
{
    p->setup = apollonian_setup(p->time);
}

APPLY(glsl_apollonian)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = apollonian_color(p.setup, scaled(pixel.middle, 2));
    return RASTER_RESULT(p, w, pixel, color, shade_by_yellow(color));
}
