/* The pieces of one step of the chaos game. A device puts them in its own loops:
 *
 *     xform_enter
 *     for each use: use_begin, the variation, use_end
 *     xform_leave
 *     point_recover if it has escaped
 *     and then the final xform and the camera on a copy of the point */
#pragma once

#include "kernel/camera.h"
#include "kernel/variation.h"

/* Only reals, like Camera. */
typedef struct ALIGNED(16) {
    affine2 affine;
    real color_kept, color_added; /* 1 - speed, and speed * colour */
    affine2 post;
    real direct_color;
    /* The tint of its opacity and the first shade, or -1 if it is never seen; see also
     * draw_faint_level. For the final xform, the chance that it is applied. */
    real visibility;
} CuFlameXform;

typedef struct {
    vec3 v;
    real color;
} Point;

/* A point's history: its row in the alias tables, and above that its escapes in a row. */
enum { HISTORY_ROW = 0xffff, HISTORY_ESCAPE = 1 << 16, ESCAPES_FORGIVEN = 4 };

KERNEL_FUNCTION const real *moment_numbers(const Program *program, uint32_t moment)
{
    return (const real *)program->numbers + (uint64_t)moment * program->moment_size;
}

KERNEL_FUNCTION const Camera *camera_in(const real *numbers)
{
    return (const Camera *)numbers;
}

KERNEL_FUNCTION const CuFlameXform *xform_in(const real *numbers, uint32_t index)
{
    return (const CuFlameXform *)(camera_in(numbers) + 1) + index;
}

KERNEL_FUNCTION Point xform_enter(const CuFlameXform *xform, Point point)
{
    point.v = affine_apply(xform->affine, point.v);
    point.color = xform->color_kept * point.color + xform->color_added;
    return point;
}

KERNEL_FUNCTION real use_resting_z(uint32_t flags, vec3 v)
{
    return flags & USE_REPLACES ? v.z : 0;
}

/* The sum to which a use adds its result. */
KERNEL_FUNCTION vec3 use_first_sum(uint32_t flags, vec3 v, vec3 sum)
{
    if (flags & USE_SUM_FROM_ZERO)
        return xyz(0, 0, 0);
    return flags & USE_SUM_FROM_POINT ? v : sum;
}

/* The flags for a use without weight, whose variation is not called: it changes nothing. */
KERNEL_FUNCTION uint32_t use_idle_flags(uint32_t flags)
{
    return flags & USE_REPLACES ? USE_SUM_FROM_POINT : flags;
}

KERNEL_FUNCTION void use_begin(Walker *w, uint32_t flags, vec3 v)
{
    w->sum = use_first_sum(flags, v, w->sum);
    w->resting_z = use_resting_z(flags, v);
    w->stage = (Stage)(flags & USE_STAGE);
    if (w->stage != STAGE_POST)
        w->input = v;
}

/* Returns the point for the next use. */
KERNEL_FUNCTION vec3 use_end(Walker *w, uint32_t flags, vec3 v, vec3 result)
{
    w->sum = plus(w->sum, result);
    if (flags & USE_COMMITS)
        return w->sum;
    return w->stage == STAGE_MAIN ? w->input : v;
}

/* `own_color` is the walker's after the variations. */
KERNEL_FUNCTION real xform_blend_color(const CuFlameXform *xform, real color, real own_color)
{
    real blended = r_lerp(color, own_color, xform->direct_color);
    return blended == blended ? blended : 0;
}

KERNEL_FUNCTION vec3 xform_leave(const CuFlameXform *xform, vec3 v)
{
    return affine_apply(xform->post, v);
}

/* Also true of NaN. */
KERNEL_FUNCTION bool has_escaped(vec3 v)
{
    return !((r_abs(v.x) <= R(1e10)) & (r_abs(v.y) <= R(1e10)));
}

KERNEL_FUNCTION vec3 random_start(const Program *program, Random *random)
{
    real x = 2 * random_unit(random) - 1;
    real y = 2 * random_unit(random) - 1;
    return scaled(xyz(x, y, 0), (real)program->start_range);
}

KERNEL_FUNCTION Point point_start(const Program *program, Random *random)
{
    Point point;
    point.v = random_start(program, random);
    point.color = random_unit(random);
    return point;
}

/* After a step with xform `index`, a point's history is index + 1, unless it has escaped. Then, as
 * in flam3, it starts afresh and the step does not count, except for the fifth escape in a row.
 * Returns whether it counts. */
KERNEL_FUNCTION bool point_recover(const Program *program, uint32_t index, vec3 *v,
                                   uint32_t *history, Random *random)
{
    *v = random_start(program, random);
    bool counts = *history >= ESCAPES_FORGIVEN * HISTORY_ESCAPE;
    *history = counts ? index + 1 : *history + HISTORY_ESCAPE;
    return counts;
}

/* What is plotted, given a point before and after the final xform. */
KERNEL_FUNCTION Point final_settle(const Program *program, real chance, Point before, Point after,
                                   Random *random)
{
    if (chance < 1 && random_unit(random) >= chance)
        return before;
    if (has_escaped(after.v) && program->restarts_after_final)
        after.v = random_start(program, random);
    return after;
}
