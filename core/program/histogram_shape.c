#include "program/histogram_shape.h"

#include "flame/jwildfire_raster.h"

/* JWildfire spreads its bins over the picture and a border of as many pixels as it has bins, so
 * supersampling shrinks the view a little. */
static double bins_per_pixel(int pixels, int supersample, int border)
{
    return ((double)supersample * pixels + 2 * border) / ((double)pixels + 2 * border);
}

BinMap histogram_bin_map(const Flame *flame, HistogramShape shape)
{
    const cuflame_camera *camera = &flame->camera;
    double middle_x = shape.grid.width / 2.0, middle_y = shape.whole_height / 2.0;
    if (!flame->is_jwildfires) {
        double down = camera_bins_per_unit(camera, shape.supersample);
        return (BinMap){down / camera->pixel_aspect, down, middle_x, middle_y};
    }
    int border = jwildfire_border(flame, shape.supersample);
    double pixels = cuflame_camera_pixels_per_unit(camera);
    /* It takes the nearest bin. */
    return (BinMap){pixels * bins_per_pixel(camera->width, shape.supersample, border) /
                        camera->pixel_aspect,
                    pixels * bins_per_pixel(camera->height, shape.supersample, border),
                    middle_x + 0.5, middle_y + 0.5};
}
