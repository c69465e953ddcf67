/* Paints a view through a lattice of glowing rods. */
#include "variations/shared/pattern_grid3D.h"
#include "variations/shared/raster.h"

VARIATION(glsl_grid3D,
          CAST_PARAM(Seed, 10000) PARAM(time, 200) RASTER_COLUMNS PATTERN_SETUP(RodView))

PREPARE(glsl_grid3D)
{
    p->setup = rod_view(p->time);
}

APPLY(glsl_grid3D)
{
    RasterPixel pixel = random_raster_pixel(w, p.columns);
    paint(w, paint_levels(rod_view_color(p.setup, pixel.middle)));
    return c_result(w, pixel.corner, p.weight);
}
