/* Paints a mandala of fractal colours. The inversions spare the palette coordinate.
 * By Jesus Sosa. */
#include "variations/shared/pattern_fractal_colors.h"
#include "variations/shared/raster.h"

VARIATION(glsl_mandala, PARAM(mX, 0.025) PARAM(mY, -0.001245675) PARAM(scale, 2) PARAM(sides, 12)
                        PARAM(multiply, 1.5) PARAM(loops, 64) CAST_PARAM(iR, 0) CAST_PARAM(iG, 0)
                        CAST_PARAM(iB, 1) RASTER_ITEMS PATTERN_SETUP(Mandala) TRAIT(NEEDS_DOUBLE))

PREPARE(glsl_mandala)
{
    p->setup = mandala_setup(p->mX, p->mY, p->scale, p->sides, p->multiply, p->loops);
}

APPLY(glsl_mandala)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = mandala_color(p.setup, scaled(pixel.middle, 2));
    return RASTER_RESULT(p, w, pixel, mandala_inverted(color, xyz(p.iR, p.iG, p.iB)),
                         shade_by_yellow(color));
}
