/* Paints one of Kali's fractals, by the largest of an orbit's sizes. */
#include "variations/shared/pattern_kaliset.h"
#include "variations/shared/raster.h"

VARIATION(glsl_kaliset2, CAST_PARAM(Seed, 5000) PARAM(time, 85.5) CAST_PARAM(N, 100) PARAM(radio, 1)
                         PARAM(ShiftX, -0.356) PARAM(ShiftY, 0.686) RASTER_FACTORS(1.8, 1.9, 2.2)
                         RASTER_ITEMS PATTERN_SETUP(Kaliset))

PREPARE(glsl_kaliset2)
{
    p->setup = kaliset2_setup(p->time, p->N, p->radio, p->ShiftX, p->ShiftY,
                              channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(glsl_kaliset2)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = kaliset2_color(p.setup, scaled(pixel.middle, 20));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
