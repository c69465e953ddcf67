/* One xform: xform_enter, its variations, xform_leave. Each variation is called between call_begin
 * and call_end, and how it is reached is the device's business. */
#pragma once

#include "kernel/camera.h"
#include "kernel/variation.h"

/* How an xform's points are plotted. */
typedef struct {
    /* The colour code of its weight and of the first palette entry, or HIDDEN. Under NEEDS_FAINT, 0
     * stands for all the faint weights, of which each hit draws one. */
    real code;
    /* That a faint xform's point is plotted, or that the final xform is applied. */
    real chance;
} Opacity;

/* It holds only reals, so that the host can write it in double and narrow it number by number. A
 * GPU reads four at a time, so those that few flames need come last. */
typedef struct ALIGNED(16) {
    affine2 affine;
    real color_kept, color_added; /* 1 - speed, and speed * colour */
    affine2 post;
    Opacity opacity;
    real direct_color;
    real padding[3];
} CuFlameXform;

typedef struct {
    vec3 v;
    real color;
    uint32_t marks; /* only under NEEDS_MARKS */
} Point;

KERNEL_FUNCTION const real *moment_constants(const Program *program, uint32_t moment)
{
    return (const real *)program->constants + (uint64_t)moment * program->moment_size;
}

KERNEL_FUNCTION const Camera *camera_in(const real *constants)
{
    return (const Camera *)constants;
}

KERNEL_FUNCTION const CuFlameXform *xform_in(const real *constants, uint32_t index)
{
    return (const CuFlameXform *)(camera_in(constants) + 1) + index;
}

/* All that comes before the variations. */
KERNEL_FUNCTION Point xform_enter(const CuFlameXform *xform, Point point)
{
    point.v = affine_apply(xform->affine, point.v);
    point.color = xform->color_kept * point.color + xform->color_added;
    return point;
}

/* All that comes after them. `color` is what they were given, and `varied` what they made. */
KERNEL_FUNCTION Point xform_leave(const CuFlameXform *xform, uint32_t needs, real color,
                                  Point varied)
{
    Point point = {affine_apply(xform->post, varied.v), color, varied.marks};
    if (needs & NEEDS_DIRECT_COLOR) {
        real blended = r_lerp(color, varied.color, xform->direct_color);
        point.color = blended == blended ? blended : 0;
    }
    point.v.z = needs & NEEDS_Z ? point.v.z : 0;
    return point;
}

KERNEL_FUNCTION real call_resting_z(uint32_t flags, vec3 v)
{
    return flags & CALL_REPLACES ? v.z : 0;
}

/* The sum to which a call adds its result. */
KERNEL_FUNCTION vec3 call_first_sum(uint32_t flags, vec3 v, vec3 sum)
{
    if (flags & CALL_SUM_FROM_ZERO)
        return xyz(0, 0, 0);
    return flags & CALL_SUM_FROM_POINT ? v : sum;
}

/* The flags for a variation without weight, which is skipped: it changes nothing. */
KERNEL_FUNCTION uint32_t call_idle_flags(uint32_t flags)
{
    uint32_t kept = flags & (CALL_KEEPS_INPUT | CALL_RESUMES);
    return flags & CALL_REPLACES ? CALL_SUM_FROM_POINT | kept : flags;
}

KERNEL_FUNCTION void call_begin(Walker *w, uint32_t flags, vec3 v)
{
    w->sum = call_first_sum(flags, v, w->sum);
    w->resting_z = call_resting_z(flags, v);
    w->stage = (Stage)(flags & CALL_STAGE);
    if (!(flags & CALL_KEEPS_INPUT))
        w->input = v;
}

/* Returns the point for the next call. */
KERNEL_FUNCTION vec3 call_end(Walker *w, uint32_t flags, vec3 v, vec3 result)
{
    w->sum = plus(w->sum, result);
    if (flags & CALL_RESUMES)
        return w->input;
    if (flags & CALL_COMMITS)
        return w->sum;
    return w->stage == STAGE_MAIN ? w->input : v;
}
