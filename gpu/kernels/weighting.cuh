/* The stages of kernel/weighting.h, for one thread. */
#pragma once

#include "kernel/weighting.h"
#include "kernel/xform.h"

/* A call, so that a kernel has one copy of the noises however many of its xforms have a field. */
static __device__ __noinline__ real noise_called(const Noise *noise, real x, real y, real z)
{
    __builtin_assume(__isGlobal(noise));
    return noise_at(noise, xyz(x, y, z));
}

struct FieldSample {
    real value;
    uint32_t shift; /* see level_shift */
};

KERNEL_FUNCTION FieldSample sample_field(const WeightingField *field, vec3 source, vec3 entered,
                                         Random &random)
{
    if (field->is_read == 0)
        return {0, 0};
    vec3 at = field->reads_source != 0 ? source : entered;
    real value = noise_called(&field->noise, at.x, at.y, at.z);
    return {value, level_shift(field->levels, value, &random)};
}

KERNEL_FUNCTION Point leave_field(const WeightingField *field, real value, Point point)
{
    if (field->color_rate != 0)
        point.color = weighted_color(point.color, field->color_rate, value);
    if (field->jitter == 0)
        return point;
#pragma unroll 1
    for (int32_t axis = 0; axis < 3; axis++) {
        vec3 at = jitter_input(axis, point.v);
        point.v =
            jittered(axis, point.v, field->jitter * noise_called(&field->noise, at.x, at.y, at.z));
    }
    return point;
}
