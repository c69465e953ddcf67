#include "animation/shutter.h"

#include <float.h>
#include <math.h>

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
