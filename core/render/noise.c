#include "render/noise.h"

#include "render/memory.h"

#include <math.h>

/* With 8 bits, rounding would hide a noise below one level. */
static const cuflame_pixel_format FORMAT = CUFLAME_RGB16;
static const double STEPS_IN_LEVEL = 65535.0 / 255;

/* Noise falls as the samples to this power. It would be a half, but as samples come, density
 * estimation smooths less. */
static const double DECAY = 0.4;

bool noise_start(NoiseMeter *meter, const Render *render, cuflame_error *error)
{
    int width = render->flame->camera.width, height = render->flame->camera.height;
    *meter = (NoiseMeter){.level = -1};
    if (!memory_check(render->device, render->flame, height, 2 * cuflame_pixel_size(FORMAT), error))
        return false;
    meter->before = cuflame_image_new(width, height, FORMAT, error);
    meter->now = cuflame_image_new(width, height, FORMAT, error);
    return meter->before && meter->now;
}

void noise_release(NoiseMeter *meter)
{
    cuflame_image_free(meter->before);
    cuflame_image_free(meter->now);
}

/* In 8-bit levels. */
static double rms_difference(const cuflame_image *first, const cuflame_image *second)
{
    const uint16_t *a = first->pixels, *b = second->pixels;
    size_t row_length = 3 * (size_t)first->width;
    double sum = 0;
    for (int y = 0; y < first->height; y++, a += row_length, b += row_length) {
        int64_t row_sum = 0;
        for (size_t i = 0; i < row_length; i++)
            row_sum += (int64_t)(a[i] - b[i]) * (a[i] - b[i]);
        sum += (double)row_sum;
    }
    return sqrt(sum / (double)row_length / first->height) / STEPS_IN_LEVEL;
}

/* The error of n samples has the variance v / n. Two pictures that share their first m samples
 * differ by the variance v (1 / m - 1 / n), which gives v. */
bool noise_measure(NoiseMeter *meter, Render *render, cuflame_error *error)
{
    uint64_t samples = render->counts.samples;
    double m = (double)meter->samples, n = (double)samples;
    if (n < NOISE_LEAST_GROWTH * m)
        return true;
    cuflame_image *now = meter->now;
    if (!cuflame_render_develop(render, NULL, now, error))
        return false;
    double level = m > 0 ? rms_difference(meter->before, now) * sqrt(m / (n - m)) : -1;
    *meter = (NoiseMeter){.before = now, .now = meter->before, .samples = samples, .level = level};
    return true;
}

double noise_level(const NoiseMeter *meter, const Render *render)
{
    if (meter->level < 0)
        return -1;
    return meter->level * pow((double)meter->samples / (double)render->counts.samples, DECAY);
}

double noise_samples_for(const NoiseMeter *meter, double level)
{
    if (meter->level < 0)
        return HUGE_VAL;
    return (double)meter->samples * pow(meter->level / level, 1 / DECAY);
}
