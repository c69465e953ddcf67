/* Affine maps of space. PREPARE builds one and stores it in twelve DERIVED numbers. */
#pragma once

#include "variations/shared/space.h"

/* The images of the three axes and of the origin. */
typedef struct {
    vec3 x, y, z, origin;
} SpaceMap;

KERNEL_FUNCTION SpaceMap space_map(vec3 x, vec3 y, vec3 z)
{
    SpaceMap map = {x, y, z, xyz(0, 0, 0)};
    return map;
}

KERNEL_FUNCTION vec3 mapped_direction(SpaceMap map, vec3 v)
{
    return plus(scaled(map.x, v.x), plus(scaled(map.y, v.y), scaled(map.z, v.z)));
}

KERNEL_FUNCTION vec3 mapped_point(SpaceMap map, vec3 v)
{
    return plus(map.origin, mapped_direction(map, v));
}

KERNEL_FUNCTION SpaceMap map_then(SpaceMap first, SpaceMap second)
{
    SpaceMap map = {mapped_direction(second, first.x), mapped_direction(second, first.y),
                    mapped_direction(second, first.z), mapped_point(second, first.origin)};
    return map;
}

KERNEL_FUNCTION SpaceMap map_then_shift(SpaceMap map, vec3 shift)
{
    map.origin = plus(map.origin, shift);
    return map;
}

/* Does about `pivot` what the map does about the origin. */
KERNEL_FUNCTION SpaceMap map_about(SpaceMap map, vec3 pivot)
{
    return map_then_shift(map, minus(pivot, mapped_direction(map, pivot)));
}

KERNEL_FUNCTION SpaceMap stretching_map(vec3 factors)
{
    return space_map(xyz(factors.x, 0, 0), xyz(0, factors.y, 0), xyz(0, 0, factors.z));
}

KERNEL_FUNCTION SpaceMap x_rotation(real degrees)
{
    vec3 turn = polar(1, degrees * (PI / 180), 0);
    return space_map(xyz(1, 0, 0), xyz(0, turn.x, turn.y), xyz(0, -turn.y, turn.x));
}

KERNEL_FUNCTION SpaceMap y_rotation(real degrees)
{
    vec3 turn = polar(1, degrees * (PI / 180), 0);
    return space_map(xyz(turn.x, 0, -turn.y), xyz(0, 1, 0), xyz(turn.y, 0, turn.x));
}

KERNEL_FUNCTION SpaceMap z_rotation(real degrees)
{
    vec3 turn = polar(1, degrees * (PI / 180), 0);
    return space_map(turn, xyz(-turn.y, turn.x, 0), xyz(0, 0, 1));
}

/* In degrees, about the x axis first. */
KERNEL_FUNCTION SpaceMap xyz_rotation(real x, real y, real z)
{
    return map_then(map_then(x_rotation(x), y_rotation(y)), z_rotation(z));
}

/* In degrees, about the z axis first. */
KERNEL_FUNCTION SpaceMap zyx_rotation(real x, real y, real z)
{
    return map_then(map_then(z_rotation(z), y_rotation(y)), x_rotation(x));
}

KERNEL_FUNCTION void store_map_column(real *numbers, vec3 column)
{
    numbers[0] = column.x;
    numbers[1] = column.y;
    numbers[2] = column.z;
}

KERNEL_FUNCTION void store_map(real *numbers, SpaceMap map)
{
    store_map_column(numbers, map.x);
    store_map_column(numbers + 3, map.y);
    store_map_column(numbers + 6, map.z);
    store_map_column(numbers + 9, map.origin);
}

KERNEL_FUNCTION vec3 by_stored_map(const real *numbers, vec3 v)
{
    SpaceMap map = {xyz(numbers[0], numbers[1], numbers[2]),
                    xyz(numbers[3], numbers[4], numbers[5]),
                    xyz(numbers[6], numbers[7], numbers[8]),
                    xyz(numbers[9], numbers[10], numbers[11])};
    return mapped_point(map, v);
}
