/* Paints a view down a tunnel through random cubes. */
#include "variations/shared/pattern_randomoctree.h"
#include "variations/shared/raster.h"

VARIATION(glsl_randomoctree,
          CAST_PARAM(Seed, 10000) PARAM(time, 0) CAST_PARAM(Steps, 10)
          PARAM(rotLR, 0, SPELT("Rot. L-R")) PARAM(rotUD, 0, SPELT("Rot. U-D")) CAST_PARAM(Grid, 0)
          CAST_PARAM(Borders, 1) CAST_PARAM(black_borders, 1, SPELT("Black Borders"))
          RASTER_ITEMS PATTERN_SETUP(OctreeView) TRAIT(NEEDS_DOUBLE))

PREPARE(glsl_randomoctree)
{
    vec3 aim = plane_point(saturated(p->rotLR), saturated(p->rotUD));
    vec3 screen = plane_point(raster_columns(p->columns), RASTER_ROWS);
    p->setup = octree_view(p->time, p->Steps, aim, screen, p->Grid, p->Borders, p->black_borders);
}

APPLY(glsl_randomoctree)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    vec3 color = octree_color(p.setup, scaled(pixel.middle, 2));
    return RASTER_RESULT(p, w, pixel, color, shade_by_red(color));
}
