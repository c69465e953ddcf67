/* What the live picture and the thumbnails share. */
#include "preview.h"

#include "basics.h"
#include "camera.h"

void preview_simplify(cuflame_flame *flame, int width, int height, double quality)
{
    cuflame_camera *camera = cuflame_flame_camera(flame);
    *camera = camera_fitted(*camera, width, height);
    camera->scale = camera_pixels_per_unit(camera);
    camera->zoom = 0;
    *cuflame_flame_sampling(flame) = (cuflame_sampling){
        .quality = quality,
        .supersample = 1,
        .filter = CUFLAME_FILTER_GAUSSIAN,
        .estimator_radius = 2, /* takes the edge off lone samples, at little cost */
        .estimator_curve = 0.5,
    };
}

SDL_Surface *preview_develop(cuflame_render *render, cuflame_flame *flame, cuflame_blank *blank,
                             cuflame_error *error)
{
    const cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_image *image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB8, error);
    SDL_Surface *surface = NULL;
    if (image && cuflame_render_develop(render, cuflame_flame_tone(flame), image, error) &&
        (!blank || cuflame_flame_explain_blank(flame, image, blank, error))) {
        surface = surface_new(image->width, image->height);
        SDL_ConvertPixels(image->width, image->height, SDL_PIXELFORMAT_RGB24, image->pixels,
                          3 * image->width, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                          surface->pitch);
    }
    cuflame_image_free(image);
    return surface;
}
