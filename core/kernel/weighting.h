/* An xform's weighting field, in the order of its stages: the noise at the point, the level whose
 * parameters the variations get, and after the post map the jitter and the colour.
 *
 * Parameters pass through PREPARE on the host. So it writes those of the whole xform once for each
 * of many levels of the noise, and a point takes one of the two levels around its value. */
#pragma once

#include "kernel/noise.h"

/* A point's parameters lie `first_shift + level * size` reals after the xform's own. */
typedef struct {
    real lowest, per_unit; /* from the noise to a level */
    real last;
    real first_shift, size;
} Levels;

/* It holds only reals, so that the host can write it in double and narrow it number by number. */
typedef struct ALIGNED(16) {
    real reads_source; /* not zero if the noise is taken before the affine map */
    real is_read;      /* zero if the field only jitters */
    real color_rate, jitter;
    Levels levels;
    real padding;
    Noise noise;
} WeightingField;

KERNEL_FUNCTION uint32_t level_shift(Levels levels, real value, Random *random)
{
    real level = (value - levels.lowest) * levels.per_unit + random_unit(random);
    return (uint32_t)((int32_t)levels.first_shift +
                      (int32_t)r_clamp(level, 0, levels.last) * (int32_t)levels.size);
}

/* The axes are jittered in turn, each by the noise at the point with that axis put first. */
KERNEL_FUNCTION vec3 jitter_input(int32_t axis, vec3 v)
{
    return xyz(axis == 0   ? v.x
               : axis == 1 ? v.y
                           : v.z,
               axis == 0 ? v.y : v.x, axis == 2 ? v.y : v.z);
}

KERNEL_FUNCTION vec3 jittered(int32_t axis, vec3 v, real distance)
{
    return plus(v,
                xyz(axis == 0 ? distance : 0, axis == 1 ? distance : 0, axis == 2 ? distance : 0));
}

KERNEL_FUNCTION real weighted_color(real color, real color_rate, real value)
{
    return color * (1 + color_rate * value);
}
