/* What the live picture and the thumbnails share. */
#include "preview.h"

#include "surface.h"

cuflame_render *preview_start(Worker *worker, cuflame_device *device, const cuflame_flame *flame,
                              const RenderSettings *settings, cuflame_error *error)
{
    cuflame_request *request = worker_request(worker, settings);
    cuflame_request_set_flame(request, flame);
    cuflame_render *render = cuflame_request_start(request, device, error);
    cuflame_request_free(request);
    return render;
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
