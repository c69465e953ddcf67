/* What JWildfire does between the final xforms and a bin: post symmetry, its 3D camera with the
 * depth of field, and antialiasing. */
#pragma once

#include "kernel/camera.h"

/* It holds only reals, so that the host can write it in double and narrow it number by number. */
typedef struct ALIGNED(16) {
    real antialias_amount, antialias_radius;
    real first_paint;    /* of this moment's palette among the program's */
    real smooth_palette; /* not zero if neighbouring paints are blended */

    /* A copy is mirrored or turned about a centre. */
    real symmetry_x, symmetry_y;
    real symmetry_order; /* of a point; 0 for an axis */
    real symmetry_padding;
    affine2 sides[2]; /* of an axis, from the centre */

    vec3 position; /* added to what the camera sees */
    real divisor;  /* of the perspective, at depth 0 */

    /* The depth of field. `blur_area` is negative for the older kind, which has a focal plane. */
    vec3 focus;
    real blur_area, blur_exponent;
    real blur_fade; /* the chance that a blur's radius is shortened at random */
    real aperture_reach, aperture_fades; /* of the point that the aperture's xform is given */

    real fade_rate, fade_depth; /* points behind this depth fade to a colour */
    vec3 fade_paint;
    real paint_scale; /* from a level to steps of a painted colour code; has the layer's weight */
    real solid_paint_scale, solid_paint_factor; /* their product is the layer's weight */
} CameraExtras;

KERNEL_FUNCTION const CameraExtras *camera_extras_in(const real *constants, uint32_t extras_at)
{
    return (const CameraExtras *)(constants + extras_at);
}

KERNEL_FUNCTION const uint32_t *moment_paints(const Program *program, const real *constants,
                                              uint32_t extras_at)
{
    return program->paints + (int32_t)camera_extras_in(constants, extras_at)->first_paint;
}

/* One of a point's copies, at random. JWildfire plots the original twice among those of a point. */
KERNEL_FUNCTION vec3 symmetric_copy(const CameraExtras *extras, vec3 v, Random *random)
{
    vec3 center = xyz(extras->symmetry_x, extras->symmetry_y, 0), offset = minus(v, center);
    real order = extras->symmetry_order, drawn = random_unit(random);
    vec3 one = affine_apply(extras->sides[0], offset),
         other = affine_apply(extras->sides[1], offset);
    vec3 copy = xyz(drawn < R(0.5) ? one.x : other.x, drawn < R(0.5) ? one.y : other.y, v.z);
    if (order > 0)
        copy = turned(offset, r_floor(drawn * (order + 1)) * (TAU / order));
    return plus(copy, center);
}

/* The point as the camera sees it, before the perspective. */
KERNEL_FUNCTION vec3 camera_space(const Camera *camera, const CameraExtras *extras, vec3 v)
{
    vec3 seen = xyz(dot(camera->right, v), dot(camera->down, v), dot(camera->ahead, v));
    return plus(seen, extras->position);
}

/* How far a point in the camera's space is out of focus. */
KERNEL_FUNCTION real defocus_from(vec3 focus, real area, real exponent, vec3 seen)
{
    if (area < 0)
        return r_max(focus.z - seen.z, 0);
    vec3 offset = minus(seen, focus);
    real distance = r_powr(dot(offset, offset), exponent);
    real t = r_clamp(1 - R(2.25) * (1 - distance / area), 0, 1);
    return distance * t * t * t * (t * (6 * t - 15) + 10);
}

KERNEL_FUNCTION real defocus(const CameraExtras *extras, vec3 seen)
{
    return defocus_from(extras->focus, extras->blur_area, extras->blur_exponent, seen);
}

/* A factor on a blur's radius, which fills the aperture's shape. */
KERNEL_FUNCTION real blur_shortening(const CameraExtras *extras, Random *random)
{
    return r_min(random_unit(random) / extras->blur_fade, 1);
}

/* It keeps the depth. A point behind the eye is lost. */
KERNEL_FUNCTION vec3 in_perspective(const Camera *camera, const CameraExtras *extras, vec3 seen)
{
    real divisor = extras->divisor - camera->perspective * seen.z;
    real factor = divisor >= R(1e-8) ? 1 / divisor : (real)float_from_bits(0x7fc00000u);
    return xyz(seen.x * factor, seen.y * factor, seen.z);
}

/* In bins. One number decides whether a point moves, and how far. */
KERNEL_FUNCTION vec3 antialiasing_offset(const CameraExtras *extras, Random *random)
{
    real share = r_clamp(random_unit(random) / extras->antialias_amount, R(1e-7), 1);
    real reach = r_exp(extras->antialias_radius * r_sqrt(r_abs(r_log(share)))) - 1;
    return polar(reach, TAU * random_coarse(random), 0);
}
