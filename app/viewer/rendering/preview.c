/* What the live picture and the thumbnails share. */
#include "preview.h"

#include "surface.h"

#include <math.h>

cuflame_render *preview_start(Worker *worker, cuflame_device *device, const cuflame_flame *flame,
                              const RenderSettings *settings, cuflame_error *error)
{
    cuflame_request *request = worker_request(worker, settings);
    cuflame_request_set_flame(request, flame);
    cuflame_render *render = cuflame_request_start(request, device, error);
    cuflame_request_free(request);
    return render;
}

bool preview_expose(cuflame_render *render, cuflame_flame *flame, Exposing exposing, double leeway,
                    cuflame_error *error)
{
    double metered = 0, *factor = cuflame_flame_density_factor(flame);
    if (exposing.share > 0 && !cuflame_render_meter(render, &metered, error))
        return false;
    double wanted =
        pow(exposing.own_factor, 1 - exposing.share) * pow(metered * exposing.bias, exposing.share);
    if (metered > 0 && isnormal(wanted) && fabs(log(wanted / *factor)) > leeway)
        *factor = wanted;
    return true;
}

SDL_Surface *preview_develop(cuflame_render *render, cuflame_flame *flame, cuflame_blank *blank,
                             cuflame_error *error)
{
    const cuflame_camera *camera = cuflame_flame_camera(flame);
    cuflame_image *image = cuflame_image_new(camera->width, camera->height, CUFLAME_RGB8, error);
    SDL_Surface *surface = NULL;
    cuflame_sampler used = cuflame_render_sampler(render).sampler;
    if (image &&
        cuflame_render_set_density_factor(render, *cuflame_flame_density_factor(flame), error) &&
        cuflame_render_develop(render, cuflame_flame_tone(flame), image, error) &&
        (!blank || cuflame_flame_explain_sampled(flame, image, used, blank, error))) {
        surface = surface_new(image->width, image->height);
        SDL_ConvertPixels(image->width, image->height, SDL_PIXELFORMAT_RGB24, image->pixels,
                          3 * image->width, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                          surface->pitch);
    }
    cuflame_image_free(image);
    return surface;
}
