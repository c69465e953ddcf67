/* Paints layers of stars under a haze of noise. */
#include "variations/shared/pattern_starsfield.h"
#include "variations/shared/raster.h"

VARIATION(glsl_starsfield,
          CAST_PARAM(Seed, 10000) PARAM(time, 0) PARAM(zdistance, 2, SPELT("Z distance"))
          PARAM(Glow, 2) RASTER_ITEMS PATTERN_SETUP(StarField) TABLE TRAIT(NEEDS_DOUBLE))

#ifdef TABULATING
TABULATE(glsl_starsfield)
{
    p->setup = tabulate_star_field(table, p->time, p->zdistance, p->Glow);
}
#endif

APPLY(glsl_starsfield)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = star_field_color(p.setup, TABLE_OF(p, w), p.table_size, pixel.middle);
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
