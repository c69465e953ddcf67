/* JWildfire's local gamma, contrast, saturation and hue. They travel with a point as its colour
 * does, and alter its paint when it is plotted. */
#pragma once

#include "kernel/lane.h"
#include "kernel/xform_extras.h"

enum { MOD_STEPS = 1 << 12, MOD_LIMIT = 8 };

KERNEL_FUNCTION real mod_of(Cargo cargo, uint32_t mod)
{
    return (real)((int32_t)(cargo.words[mod / 2] << (mod % 2 ? 0 : 16)) >> 16) / MOD_STEPS;
}

KERNEL_FUNCTION uint32_t stepped_mod(const XformExtras *extras, Cargo cargo, uint32_t mod)
{
    real value = extras->mods_kept[mod] * mod_of(cargo, mod) + extras->mods_added[mod];
    real steps =
        r_clamp(r_rint(value * MOD_STEPS), -MOD_LIMIT * MOD_STEPS, MOD_LIMIT * MOD_STEPS - 1);
    return ((uint32_t)(int32_t)steps & 0xffff) << mod % 2 * 16;
}

KERNEL_FUNCTION Cargo stepped_mods(const XformExtras *extras, Cargo cargo)
{
    Cargo stepped = {
        {stepped_mod(extras, cargo, MOD_GAMMA) | stepped_mod(extras, cargo, MOD_CONTRAST),
         stepped_mod(extras, cargo, MOD_SATURATION) | stepped_mod(extras, cargo, MOD_HUE)}};
    return stepped;
}

KERNEL_FUNCTION vec3 faded_paint(const CameraExtras *extras, vec3 paint, real depth)
{
    real behind = r_max(extras->fade_depth - depth, 0);
    return blended_paint(extras->fade_paint, paint, r_exp(-extras->fade_rate * behind * behind));
}

KERNEL_FUNCTION vec3 grey_of(vec3 paint)
{
    real luma = dot(paint, xyz(R(0.299), R(0.588), R(0.113)));
    return xyz(luma, luma, luma);
}

/* A channel's share of the way from the lowest level to the highest, `sixths` of a turn past red.
 */
KERNEL_FUNCTION real hue_share(real sixths)
{
    return r_clamp(r_abs(6 * r_fract(sixths / 6) - 3) - 1, 0, 1);
}

/* The hue does not go round: it stops at red on either side. */
KERNEL_FUNCTION vec3 with_shifted_hue(vec3 paint, real turns)
{
    real red = r_clamp(paint.x, 0, 255), green = r_clamp(paint.y, 0, 255);
    real blue = r_clamp(paint.z, 0, 255);
    real low = r_min(r_min(red, green), blue), span = r_max(r_max(red, green), blue) - low;
    real per_span = 1 / r_max(span, R(1e-6));
    real sixths = red >= r_max(green, blue) ? (green - blue) * per_span + (green < blue ? R(6) : 0)
                  : green >= blue           ? 2 + (blue - red) * per_span
                                            : 4 + (red - green) * per_span;
    sixths = r_clamp(sixths + 6 * turns, 0, 6);
    return xyz(low + span * hue_share(sixths), low + span * hue_share(sixths - 2),
               low + span * hue_share(sixths - 4));
}

KERNEL_FUNCTION vec3 modded_paint(vec3 paint, real gamma, real contrast, real saturation, real hue)
{
    paint = scaled(paint, r_powr(r_max(grey_of(paint).x, R(1e-8)), gamma / (R(4.2) - gamma)));
    vec3 middle = xyz(R(127.5), R(127.5), R(127.5));
    paint = blended_paint(middle, paint, R(2.4) / (R(2.4) - contrast));
    paint = blended_paint(grey_of(paint), paint, 1 + saturation);
    vec3 shifted = with_shifted_hue(paint, hue);
    return xyz(hue != 0 ? shifted.x : paint.x, hue != 0 ? shifted.y : paint.y,
               hue != 0 ? shifted.z : paint.z);
}
