/* A solid's bin keeps the point nearest to the eye. Each of its words is that point's depth key
 * above 32 bits of the rest, and is the greatest that any hit had. So the order of hits is as free
 * as it is for sums. */
#pragma once

#include "kernel/mods.h"
#include "kernel/shadow_maps.h"

enum {
    SOLID_X, /* in the camera's space before the perspective, as floats */
    SOLID_Y,
    SOLID_PAINT,   /* a lot, and a byte each of blue, green and red */
    SOLID_MATERIAL /* the lot, a byte that multiplies the paint, and the material as a mod */
};

/* A solid has no mods, and its material travels in place of this one. */
enum { MOD_OF_MATERIAL = 0 };

/* Among points of one depth, the brightest would win if no lot were drawn. */
KERNEL_FUNCTION uint32_t solid_lot(vec3 seen)
{
    return mix_bits(float_to_bits((float)seen.x) + 0x9e3779b9u * float_to_bits((float)seen.y));
}

/* A flat flame has all its points at 0, where a float has room for the whole lot. */
KERNEL_FUNCTION uint32_t solid_key(vec3 seen)
{
    return depth_key((float)seen.z + 1e-37f * (float)(solid_lot(seen) >> 8));
}

KERNEL_FUNCTION uint32_t paint_byte(real level)
{
    return (uint32_t)r_clamp(level + R(0.5), 0, 255);
}

/* The bin that holds only this hit, whose key is given. */
KERNEL_FUNCTION Bin solid_hit(const CameraExtras *extras, uint32_t needs, uint32_t key, vec3 seen,
                              uint32_t marks, uint32_t cargo)
{
    vec3 paint = unpacked_paint(marks);
    if (needs & NEEDS_DEPTH_FADE)
        paint = faded_paint(extras, paint, seen.z);
    paint = scaled(paint, extras->solid_paint_scale);
    uint64_t depth = (uint64_t)key << 32, with_lot = depth | (solid_lot(seen) & 0xff000000u);
    Bin hit = {{
        depth | float_to_bits((float)seen.x),
        depth | float_to_bits((float)seen.y),
        with_lot | paint_byte(paint.z) << 16 | paint_byte(paint.y) << 8 | paint_byte(paint.x),
        with_lot | (uint32_t)extras->solid_paint_factor << 16 |
            (needs & NEEDS_MODS ? cargo & 0xffff : 0),
    }};
    return hit;
}

KERNEL_FUNCTION uint32_t solid_bin_key(const Bin *bin)
{
    return (uint32_t)(bin->sums[SOLID_X] >> 32);
}

KERNEL_FUNCTION vec3 solid_bin_place(const Bin *bin)
{
    return xyz((real)float_from_bits((uint32_t)bin->sums[SOLID_X]),
               (real)float_from_bits((uint32_t)bin->sums[SOLID_Y]),
               (real)depth_of_key(solid_bin_key(bin)));
}

/* In levels. */
KERNEL_FUNCTION vec3 solid_bin_paint(const Bin *bin)
{
    uint32_t bytes = (uint32_t)bin->sums[SOLID_PAINT];
    return scaled(xyz((real)(bytes & 0xff), (real)(bytes >> 8 & 0xff), (real)(bytes >> 16 & 0xff)),
                  (real)((uint32_t)bin->sums[SOLID_MATERIAL] >> 16 & 0xff));
}

KERNEL_FUNCTION real solid_bin_material(const Bin *bin)
{
    Cargo cargo = {{(uint32_t)bin->sums[SOLID_MATERIAL], 0}};
    return mod_of(cargo, MOD_OF_MATERIAL);
}
