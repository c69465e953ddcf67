/* Paints black and white tiles in the Poincare disc. */
#include "variations/shared/pattern_hyperbolictile.h"
#include "variations/shared/raster.h"

VARIATION(glsl_hyperbolictile, RASTER_ITEMS)

APPLY(glsl_hyperbolictile)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = hyperbolic_tile_color(scaled(pixel.middle, 2));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
