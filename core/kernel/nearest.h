/* One row of the all-pairs minimum. */
#pragma once

#include "kernel/matrix.h"

/* The squared distance to the nearest of `others`: the largest double if there is none. */
KERNEL_FUNCTION double nearest_square(Position place, Positions others)
{
    double nearest = 1.7976931348623157e308;
    for (uint64_t i = 0; i < others.count; i++) {
        Position other = others.first[i];
        double x = other.x - place.x, y = other.y - place.y, z = other.z - place.z;
        double square = x * x + y * y + z * z;
        nearest = square < nearest ? square : nearest;
    }
    return nearest;
}
