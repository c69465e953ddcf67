/* What one of JWildfire's xforms does besides xform_enter and xform_leave: maps in space, a colour
 * that goes round the palette, and the point's paint. */
#pragma once

#include "kernel/camera_extras.h"
#include "kernel/xform.h"

enum { MOD_GAMMA, MOD_CONTRAST, MOD_SATURATION, MOD_HUE, MOD_COUNT };

/* It holds only reals, so that the host can write it in double and narrow it number by number. */
typedef struct ALIGNED(16) {
    affine3 affine, post;

    /* The new paint is a blend of the old with a palette entry, or else with the target. */
    real paint_kept, looks_up;
    real by_distance; /* not zero if the entry follows the length of the step */
    real color_wraps;
    real distance_start, distance_rate;
    real field_at; /* where its WeightingField is among the moment's constants; 0 for none */
    real padding[2];
    vec3 target;

    real mods_kept[MOD_COUNT], mods_added[MOD_COUNT];
} XformExtras;

KERNEL_FUNCTION const XformExtras *xform_extras_in(const real *constants, uint32_t extras_at,
                                                   uint32_t index)
{
    return (const XformExtras *)(camera_extras_in(constants, extras_at) + 1) + index;
}

/* `entered` is what xform_enter has made of the point at `source`. */
KERNEL_FUNCTION Point extras_enter(const XformExtras *extras, uint32_t needs, vec3 source,
                                   Point entered)
{
    if (needs & NEEDS_3D_AFFINE)
        entered.v = affine3_apply(extras->affine, source);
    if (needs & NEEDS_CYCLIC_COLOR)
        entered.color -= extras->color_wraps * r_floor(entered.color);
    if (needs & NEEDS_MARKS)
        entered.marks &= ~(uint32_t)MARK_PAINTED;
    return entered;
}

/* JWildfire's place in a palette for the colour 1. */
#define LAST_PLACE R(PAINT_COUNT - 2)

KERNEL_FUNCTION vec3 blended_paint(vec3 from, vec3 to, real share)
{
    return plus(from, scaled(minus(to, from), share));
}

/* The palette's bytes at a place among its entries. */
KERNEL_FUNCTION vec3 paint_at(const uint32_t *paints, real place)
{
    place = r_clamp(place, 0, PAINT_COUNT - 1);
    int32_t entry = (int32_t)place, next = entry + (entry < PAINT_COUNT - 1);
    return blended_paint(unpacked_paint(paints[entry]), unpacked_paint(paints[next]),
                         place - (real)entry);
}

/* The marks of a point that has come from `source` through the whole xform. */
KERNEL_FUNCTION uint32_t extras_paint(const XformExtras *extras, real smooth_palette,
                                      const uint32_t *paints, vec3 source, Point left)
{
    vec3 step = minus(left.v, source);
    real far = extras->distance_start + extras->distance_rate * r_sqrt(dot(step, step));
    real wrapped = r_floor(PAINT_COUNT * r_fract((far * LAST_PLACE + R(0.5)) / PAINT_COUNT));
    real exact = left.color * LAST_PLACE;
    real place = r_lerp(r_floor(exact + R(0.5)), exact, smooth_palette);
    vec3 entry = paint_at(paints, extras->by_distance != 0 ? wrapped : place);
    vec3 fresh = plus(extras->target, scaled(entry, extras->looks_up * PALETTE_SHARE));
    uint32_t paint =
        packed_paint(blended_paint(fresh, unpacked_paint(left.marks), extras->paint_kept));
    return left.marks & MARK_PAINTED ? left.marks : (left.marks & MARK_HIDDEN) | paint;
}
