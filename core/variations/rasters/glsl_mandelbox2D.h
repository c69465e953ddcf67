/* Paints the Mandelbox in the plane. By Jesus Sosa. */
#include "variations/shared/pattern_mandelbox2D.h"
#include "variations/shared/raster.h"

VARIATION(glsl_mandelbox2D, CAST_PARAM(seed, 10000) PARAM(time, 0) RASTER_ITEMS DERIVED(scale))

PREPARE(glsl_mandelbox2D)
{
    p->scale = flat_mandelbox_scale(p->time);
}

APPLY(glsl_mandelbox2D)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = flat_mandelbox_color(p.scale, scaled(pixel.middle, 14));
    return RASTER_RESULT(p, w, pixel, color, shade_by_yellow(color));
}
