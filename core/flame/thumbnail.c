/* Readies a flame for a small picture. */
#include "base/doubles.h"
#include "flame/flame.h"
#include "flame/limits.h"

#include <math.h>

/* A draft's orbit is the longer of these, so that most of its steps are still plotted. */
static const double DRAFT_ORBIT_STEPS = 500, DRAFT_ORBIT_WARM_UPS = 4;

/* More of the hits are blurred over the fewer bins, so that they add as much light. */
static void narrow_post_blur(Flame *flame, double factor)
{
    double before = flame->post_blur_radius, after = ceil(before * factor);
    if (after >= before)
        return;
    double blurred = 1 - clamp(flame->post_blur_fade, 0, 1);
    flame->post_blur_fade = 1 - fmin(blurred * before * (before + 1) / (after * (after + 1)), 1);
    flame->post_blur_radius = (int)after;
}

/* JWildfire's tone depends on the sampling, which was `before`: the supersampling acts as contrast
 * does, and the light of a lone hit falls with the quality. */
static void keep_jwildfires_tone(Flame *flame, const cuflame_sampling *before, double factor)
{
    cuflame_sampling *sampling = &flame->sampling;
    double coarser = (double)before->supersample / sampling->supersample;
    flame->contrast = fmin(flame->contrast * coarser, LIMIT_TONE_FACTOR);
    flame->low_density_brightness = clamp(flame->low_density_brightness * coarser *
                                              fmin(sampling->quality / before->quality, 1),
                                          -LIMIT_TONE_FACTOR, LIMIT_TONE_FACTOR);
    narrow_post_blur(flame, factor / coarser);
    /* The fewer samples would leave holes in a solid's shadows. */
    if (flame->renders_solid && factor < 1)
        flame->shadow_map_side = (int)(flame->shadow_map_side * factor);
    /* Its picture moves by a pixel when it has no filter, and it has no estimator. */
    if (sampling->filter_radius == 0)
        sampling->filter_radius = fmin(before->filter_radius, 0.75);
    sampling->estimator_radius = 0;
}

void cuflame_flame_shrink(cuflame_flame *flame, int width, int height, cuflame_thumbnail style,
                          double quality)
{
    cuflame_camera *camera = &flame->camera;
    cuflame_sampling *sampling = &flame->sampling;
    const cuflame_sampling before = *sampling;
    double factor = (double)width / camera->width;
    cuflame_camera_resize(camera, width, height, CUFLAME_FIT_CONTAIN);
    switch (style) {
    case CUFLAME_THUMBNAIL_FAITHFUL:
        sampling->estimator_radius *= factor;
        sampling->estimator_minimum *= factor;
        sampling->quality = fmin(sampling->quality, quality);
        break;
    case CUFLAME_THUMBNAIL_QUICK:
    case CUFLAME_THUMBNAIL_DRAFT:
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
    if (style == CUFLAME_THUMBNAIL_DRAFT)
        flame->orbit_length = (int)fmin(
            flame->orbit_length, fmax(DRAFT_ORBIT_STEPS, DRAFT_ORBIT_WARM_UPS * flame->warm_up));
    if (flame->is_jwildfires)
        keep_jwildfires_tone(flame, &before, factor);
}
