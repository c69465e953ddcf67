#include "animation/shutter.h"

#include "animation/mix.h"
#include "base/doubles.h"

#include <float.h>

/* Blur brightens a picture, so it must not set in at once. It takes so many frames, or a quarter of
 * a short film. */
static const double FRAMES_TO_FULL_BLUR = 15;

static double opening(const Keyframe *key, double sample)
{
    double samples = key->temporal_samples;
    if (key->shutter == SHUTTER_GAUSSIAN) {
        double x = 1.5 * (2 * sample / samples - 1);
        return exp(-2 * x * x);
    }
    if (key->shutter == SHUTTER_EXP) {
        double rise = key->shutter_exponent >= 0 ? sample + 1 : samples - sample;
        return fmax(pow(rise / samples, fabs(key->shutter_exponent)), DBL_MIN);
    }
    return 1;
}

ShutterSample shutter_sample(const Keyframe *key, int index, int count)
{
    if (count == 1)
        return (ShutterSample){0, 1};
    double sample = (index + 0.5) * key->temporal_samples / count - 0.5;
    return (ShutterSample){(sample / (key->temporal_samples - 1) - 0.5) * key->shutter_width,
                           opening(key, sample)};
}

double instant_within(Instant instant, double start, double end)
{
    double frame = clamp(instant.frame, start, end), room = fmin(frame - start, end - frame);
    double offset = instant.offset * ease(room / fmin(FRAMES_TO_FULL_BLUR, (end - start) / 4));
    return frame + clamp(offset, -room, room);
}
