/* Points in space, for the variations that use all three coordinates. */
#pragma once

#include "kernel/variation.h"

KERNEL_FUNCTION real length_of(vec3 v)
{
    return r_sqrt(dot(v, v));
}

/* Each coordinate times its own factor. */
KERNEL_FUNCTION vec3 stretched(vec3 v, vec3 factors)
{
    return xyz(v.x * factors.x, v.y * factors.y, v.z * factors.z);
}

KERNEL_FUNCTION vec3 from_latitude(real radius, real longitude, real latitude)
{
    return polar(radius * r_cos(latitude), longitude, radius * r_sin(latitude));
}

/* `tilt` is the angle from the z axis. */
KERNEL_FUNCTION vec3 from_tilt(real radius, real longitude, real tilt)
{
    return polar(radius * r_sin(tilt), longitude, radius * r_cos(tilt));
}

/* Moves each octant away from the others. */
KERNEL_FUNCTION vec3 split_octants(vec3 v, vec3 gap)
{
    return plus(v,
                xyz(v.x < 0 ? -gap.x : gap.x, v.y < 0 ? -gap.y : gap.y, v.z < 0 ? -gap.z : gap.z));
}

/* Some variations give a flat flame depth by taking the angle where z is zero. */
KERNEL_FUNCTION real depth_or_angle(vec3 v)
{
    return v.z == 0 ? angle_of(v) : v.z;
}
