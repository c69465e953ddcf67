/* Paints marbled streaks. */
#include "variations/shared/pattern_acrilic.h"
#include "variations/shared/raster.h"

VARIATION(glsl_acrilic, CAST_PARAM(Seed, 10000) PARAM(time, 0) CAST_PARAM(Steps, 10) PARAM(p1, 12)
                        PARAM(p2, 12) PARAM(p3, 12) PARAM(p4, 12) PARAM(p5, 75) PARAM(p6, 75)
                        RASTER_FACTORS(1, 1, 1) RASTER_ITEMS PATTERN_SETUP(Acrilic))

PREPARE(glsl_acrilic)
{
    p->setup = acrilic_setup(p->time, p->Steps, acrilic_pair(p->p1, p->p3),
                             acrilic_pair(p->p2, p->p4), acrilic_pair(p->p5, p->p6),
                             channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(glsl_acrilic)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = acrilic_color(p.setup, scaled(moved_by(pixel.middle, R(0.5), R(0.5)), R(0.7)));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
