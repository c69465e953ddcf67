/* Paints a kaleidoscope of glowing bars. */
#include "variations/shared/pattern_kaleidocomplex.h"
#include "variations/shared/raster.h"

VARIATION(glsl_kaleidocomplex,
          CAST_PARAM(Seed, 10000) PARAM(time, 0) CAST_PARAM(iMax, 12) PARAM(Color, 2)
          RASTER_FACTORS(1, 1, 1) RASTER_ITEMS PATTERN_SETUP(KaleidoComplex))

PREPARE(glsl_kaleidocomplex)
{
    p->setup = kaleido_complex_setup(p->time, p->iMax, p->Color,
                                     channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(glsl_kaleidocomplex)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = kaleido_complex_color(p.setup, pixel.middle);
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
