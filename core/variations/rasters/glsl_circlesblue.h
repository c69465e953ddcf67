/* Paints soft blue and green bubbles. */
#include "variations/shared/pattern_circlesblue.h"
#include "variations/shared/raster.h"

VARIATION(glsl_circlesblue, CAST_PARAM(Seed, 10000) PARAM(time, 1) PARAM(Radiusy, 0.04)
                            CAST_PARAM(Bubles, 40) RASTER_ITEMS TABLE)

#ifdef TABULATING
TABULATE(glsl_circlesblue)
{
    tabulate_blue_bubbles(table, p->time, p->Radiusy, p->Bubles);
}
#endif

APPLY(glsl_circlesblue)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = blue_bubbles_color(TABLE_OF(p, w), p.table_size, scaled(pixel.middle, 2));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
