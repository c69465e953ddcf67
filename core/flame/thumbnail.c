/* Readies a flame for a small picture. */
#include "flame/flame.h"

#include <math.h>

void cuflame_flame_shrink(cuflame_flame *flame, int width, int height, cuflame_thumbnail style,
                          double quality)
{
    cuflame_camera *camera = &flame->camera;
    cuflame_sampling *sampling = &flame->sampling;
    double factor = (double)width / camera->width;
    cuflame_camera_resize(camera, width, height, CUFLAME_FIT_CONTAIN);
    switch (style) {
    case CUFLAME_THUMBNAIL_FAITHFUL:
        sampling->estimator_radius *= factor;
        sampling->estimator_minimum *= factor;
        sampling->quality = fmin(sampling->quality, quality);
        break;
    case CUFLAME_THUMBNAIL_QUICK:
        camera->scale = cuflame_camera_pixels_per_unit(camera);
        camera->zoom = 0;
        /* A narrow estimator takes the edge off lone samples, at little cost. */
        *sampling = (cuflame_sampling){
            .quality = quality, .supersample = 1, .estimator_radius = 2, .estimator_curve = 0.5};
        break;
    case CUFLAME_THUMBNAIL_PLAIN:
        *sampling = (cuflame_sampling){.quality = quality, .supersample = 1, .filter_radius = 0.5};
        break;
    }
}
