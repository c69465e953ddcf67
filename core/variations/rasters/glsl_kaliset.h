/* Paints one of Kali's fractals, by the sum of an orbit's sizes. */
#include "variations/shared/pattern_kaliset.h"
#include "variations/shared/raster.h"

VARIATION(glsl_kaliset,
          CAST_PARAM(Seed, 10000) PARAM(time, 200) CAST_PARAM(N, 60) PARAM(ShiftX, -0.22)
          PARAM(ShiftY, -0.21) RASTER_ITEMS PATTERN_SETUP(Kaliset))

PREPARE(glsl_kaliset)
{
    p->setup = kaliset_setup(p->time, p->N, p->ShiftX, p->ShiftY);
}

APPLY(glsl_kaliset)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = kaliset_color(p.setup, scaled(pixel.middle, 20));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
