/* Paints four overlapping Sierpinski carpets. */
#include "variations/shared/pattern_squares.h"
#include "variations/shared/raster.h"

VARIATION(glsl_squares,
          CAST_PARAM(Seed, 5000) PARAM(time, 85.5) CAST_PARAM(N, 3) CAST_PARAM(Direction, 1)
          RASTER_FACTORS(1.8, 1.9, 2.2) RASTER_ITEMS PATTERN_SETUP(FourCarpets))

PREPARE(glsl_squares)
{
    p->setup = four_carpets_setup(p->time, p->N, p->Direction,
                                  channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(glsl_squares)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = four_carpets_color(p.setup, pixel.middle);
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
