/* Paints stars of coloured rays. By Jesus Sosa. */
#include "variations/shared/pattern_hoshi.h"
#include "variations/shared/raster.h"

VARIATION(glsl_hoshi, CAST_PARAM(Seed, 100000) PARAM(time, 10) CAST_PARAM(Steps, 28)
                      PARAM(Scale, 1.25) PARAM(Translate, 1.5) RASTER_ITEMS TABLE)

#ifdef TABULATING
TABULATE(glsl_hoshi)
{
    tabulate_hoshi_turns(table, p->time, p->Steps);
}
#endif

APPLY(glsl_hoshi)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = hoshi_color(TABLE_OF(p, w), p.table_size, p.time, p.Scale, p.Translate,
                             scaled(pixel.corner, 2));
    return RASTER_RESULT(p, w, pixel, color, shade_by_yellow(color));
}
