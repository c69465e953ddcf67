/* Nicolaus Anderson's surfaces of revolution, round which the plane is wrapped from below. */
#pragma once

#include "variations/shared/guards.h"

/* The latitude to which a point of the plane is wrapped. */
KERNEL_FUNCTION real lathe_latitude(vec3 offset, real stretch)
{
    return radius_of(offset) / stretch - PI / 2;
}

/* The profile's point, turned to the side of `offset`, whose depth lifts it off the surface. */
KERNEL_FUNCTION vec3 lathed(vec3 offset, real radius, real height)
{
    real factor = radius * (1 + offset.z) * per_radius(offset);
    real lift = offset.z / r_nonzero(radius * radius + height * height);
    return xyz(factor * offset.x, factor * offset.y, height * (1 + lift));
}
