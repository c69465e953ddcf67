/* A solid's shadow maps. A cell holds the depth of the point nearest to its light, or 0. They
 * follow the bins in the histogram's memory, one map after another. */
#pragma once

#include "kernel/histogram.h"

enum { MAX_LIGHTS = 8, CELLS_IN_BIN = sizeof(Bin) / sizeof(uint32_t) };

typedef struct {
    uint32_t count;
    uint32_t side, pitch; /* in cells; a row fills whole bins */
    /* From the camera's space to a column, a row and a depth: three factors and an offset each. */
    float views[MAX_LIGHTS][3][4];
} ShadowMaps;

/* Bits that are in the order of the depths, and above 0 for any finite one. */
KERNEL_FUNCTION uint32_t depth_key(float depth)
{
    uint32_t bits = float_to_bits(depth);
    return bits >> 31 ? ~bits : bits | 0x80000000u;
}

KERNEL_FUNCTION float depth_of_key(uint32_t key)
{
    return float_from_bits(key >> 31 ? key & 0x7fffffffu : ~key);
}

typedef struct {
    bool is_on_map;
    uint32_t cell; /* among those of all maps */
    float depth;
} ShadowPlace;

KERNEL_FUNCTION float along_view(const float *axis, float x, float y, float z)
{
    return axis[0] * x + axis[1] * y + axis[2] * z + axis[3];
}

/* A point that is not finite is on no map. */
KERNEL_FUNCTION ShadowPlace shadow_place(const ShadowMaps *maps, uint32_t map, float x, float y,
                                         float z)
{
    float column = along_view(maps->views[map][0], x, y, z);
    float row = along_view(maps->views[map][1], x, y, z), side = (float)maps->side;
    ShadowPlace place = {column >= 0 && column < side && row >= 0 && row < side, 0,
                         along_view(maps->views[map][2], x, y, z)};
    if (place.is_on_map)
        place.cell = (map * maps->side + (uint32_t)row) * maps->pitch + (uint32_t)column;
    return place;
}

KERNEL_FUNCTION uint64_t grid_bin_count(BinGrid grid)
{
    return (uint64_t)grid.width * grid.height;
}
