#include "develop/jwildfire_settings.h"

#include "base/doubles.h"
#include "develop/stencils.h"
#include "flame/jwildfire_background.h"
#include "flame/jwildfire_raster.h"
#include "flame/jwildfire_shares.h"
#include "kernel/jwildfire_light.h"

#include <math.h>
#include <stdlib.h>

/* A curve that the mode does not use gives nothing. */
static bool build_mixer(JwildfireParams *own, const Mixer *mixer)
{
    float *tables = calloc(MIXER_TABLE_FLOATS, sizeof *tables);
    own->mixer = tables;
    own->mixes_brightness = mixer->mode == MIXER_BRIGHTNESS;
    for (int i = 0; tables && i < 9; i++)
        if (mixer_uses(mixer, i / 3, i % 3))
            mixer_tabulate(&mixer->curves[i / 3][i % 3], tables + (size_t)i * (MIXER_STEPS + 1),
                           MIXER_STEPS + 1);
    return tables != NULL;
}

bool jwildfire_params_build(DevelopParams *params, const Flame *flame)
{
    int supersample = flame->sampling.supersample, margin = (int)params->margin;
    int border = jwildfire_border(flame, supersample), top = (int)params->grid.top;
    double per_white = (double)FULL_COLOR_BYTES / flame->white_level;
    params->jwildfire = (JwildfireParams){
        .left = margin - border,
        .top = margin - border - top,
        .right = margin + flame->camera.width * supersample + border,
        .bottom = margin + flame->camera.height * supersample + border - top,
        .border = border,
        .reach = (uint32_t)stencils_reach(flame),
        .sparse_light = (float)clamp(flame->filter_low_density, -1e30, 1e30),
        .smooth_slope =
            (float)((pow(10, fmin(flame->filter_sharpness, 30)) - 1) * jwildfire_hit_share(flame)),
        .hit_scale = (float)(jwildfire_hit_share(flame) / FULL_HIT),
        .gains = {(float)(flame->balancing_red * per_white),
                  (float)(flame->balancing_green * per_white),
                  (float)(flame->balancing_blue * per_white)},
        .opacity = (float)(1 - atan(3 * (flame->foreground_opacity - 1)) / 1.25),
        .added_saturation = (float)clamp(flame->saturation - 1, -1, 1),
    };
    return stencils_build(&params->jwildfire, flame) &&
           (!flame->mixer || build_mixer(&params->jwildfire, flame->mixer));
}

static float byte_of(double color)
{
    return (float)round(255 * clamp(color, 0, 1));
}

/* JWildfire's quarters meet a little up and left of the middle. */
static float gradient_middle(int pixels, BackgroundKind kind)
{
    int before_middle = pixels / 2 - 1;
    return (float)fmax(kind == BACKGROUND_QUARTERS ? before_middle : (pixels - 1) / 2.0, 0.5);
}

static Gradient gradient_of(const Flame *flame, const double *color)
{
    BackgroundKind kind = background_kind(flame, color);
    const double *const corners[2][2] = {
        {flame->background_upper_left, flame->background_upper_right},
        {flame->background_lower_left, flame->background_lower_right}};
    Gradient gradient = {.middle_x = gradient_middle(flame->camera.width, kind),
                         .middle_y = gradient_middle(flame->camera.height, kind)};
    float(*colors)[3][3] = gradient.colors;
    for (int c = 0; c < 3; c++) {
        for (int row = 0; row < 3; row += 2) {
            for (int column = 0; column < 3; column += 2)
                colors[row][column][c] =
                    byte_of((kind == BACKGROUND_PLAIN ? color : corners[row / 2][column / 2])[c]);
            colors[row][1][c] = (colors[row][0][c] + colors[row][2][c]) / 2;
        }
        for (int column = 0; column < 3; column++)
            colors[1][column][c] = (colors[0][column][c] + colors[2][column][c]) / 2;
        if (kind == BACKGROUND_QUARTERS)
            colors[1][1][c] = byte_of(flame->background_center[c]);
    }
    return gradient;
}

/* The quality is what the samples so far come to. A contrast of 0 gives no light. */
static double share_of_hit(const Flame *flame, double samples)
{
    double quality = samples / jwildfire_samples_per_quality(flame);
    return flame->contrast > 0 ? fmin(1 / (flame->contrast * quality), 1e18) : 0;
}

double jwildfire_exposure(const Flame *flame, double samples)
{
    const cuflame_camera *camera = &flame->camera;
    double pixels_per_unit = cuflame_camera_pixels_per_unit(camera);
    double area =
        camera->pixel_aspect * camera->width * camera->height / (pixels_per_unit * pixels_per_unit);
    return share_of_hit(flame, samples) / area;
}

double jwildfire_bin_gain(const Flame *flame, double brightness)
{
    return 2 * flame->contrast * brightness * jwildfire_brightness_share(flame) / M_LN10 /
           flame->sampling.supersample;
}

static void set_exposure(DevelopParams *params, const Flame *flame, double brightness,
                         double samples)
{
    params->exposure = (float)fmin(jwildfire_exposure(flame, samples), 1e20);
    params->brightness = (float)jwildfire_bin_gain(flame, brightness);
    /* The glow is no density. A large factor would make it drown the picture. */
    double glow = flame->motion_blur_length > 0 ? 0 : flame->low_density_brightness;
    double per_hit = share_of_hit(flame, samples * flame->density_factor);
    params->jwildfire.glow = (float)(glow * per_hit / params->supersample);
}

void jwildfire_params_set_tone(DevelopParams *params, const Flame *flame, const cuflame_tone *tone,
                               double samples)
{
    set_exposure(params, flame, tone->brightness, samples);
    params->tone.vibrancy = (float)(round(256 * clamp(tone->vibrancy, 0, 1)) / 256);
    params->tone.dullness = 1 - params->tone.vibrancy;
    params->jwildfire.background = gradient_of(flame, tone->background);
}
