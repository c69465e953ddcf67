/* The glsl_ variations are the older forms of some dc_ patterns. Each paints a random pixel of a
 * unit square. `Density Pixels` is the number of columns, and there are always a million rows. */
#pragma once

#include "variations/shared/pattern.h"

#define RASTER_ROWS R(1e6)

#define RASTER_COLUMNS \
    CAST_PARAM(columns, 1000000, SPELT("Density Pixels")) TRAIT(PAINTS) TRAIT(OF_JWILDFIRE)

/* With Gradient 1 the pattern sets the palette coordinate, and does not paint. */
#define RASTER_ITEMS RASTER_COLUMNS CAST_PARAM(Gradient, 0) TRAIT(COLORS)

#define RASTER_RESULT(p, w, pixel, color, shade) \
    raster_result(w, scaled((pixel).corner, (p).weight), (p).Gradient >= 1, color, shade)

#define RASTER_FACTORS(red, green, blue) \
    PARAM(redF, red, SPELT("Red Fac."))  \
    PARAM(greenF, green, SPELT("Green Fac.")) PARAM(blueF, blue, SPELT("Blue Fac."))

typedef struct {
    vec3 corner; /* where the point goes */
    vec3 middle; /* where the colour is taken */
} RasterPixel;

KERNEL_FUNCTION real raster_columns(real asked)
{
    return r_clamp(asked, 100, R(1e7));
}

KERNEL_FUNCTION RasterPixel random_raster_pixel(Walker *w, real asked_columns)
{
    real columns = raster_columns(asked_columns);
    real x = random_below(w, columns) / columns;
    real y = random_below(w, RASTER_ROWS) / RASTER_ROWS;
    vec3 corner = plane_point(x - R(0.5), y - R(0.5));
    RasterPixel pixel = {corner, moved_by(corner, R(0.5) / columns, R(0.5) / RASTER_ROWS)};
    return pixel;
}

/* The two ways in which a colour becomes a palette coordinate. */
KERNEL_FUNCTION real shade_by_yellow(vec3 color)
{
    return color.x * color.y;
}

KERNEL_FUNCTION real shade_by_red(vec3 color)
{
    return r_sin(color.x / (color.x + color.y + color.z));
}

KERNEL_FUNCTION vec3 raster_result(Walker *w, vec3 to, bool shades, vec3 color, real shade)
{
    if (shades)
        w->color = shade;
    else
        paint(w, paint_levels(color));
    return planar(w, to.x, to.y);
}
