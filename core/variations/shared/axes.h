/* Choosing, mirroring and crossing the axes of space. */
#pragma once

#include "variations/shared/space.h"

/* The values of a parameter `axis`. */
enum { AXES_XY, AXES_YZ, AXES_ZX };

/* Lays a point's x and y along these axes, and its z along the third. */
KERNEL_FUNCTION vec3 laid_on_axes(vec3 v, real axes)
{
    /* By shares, since gcc vectorises no choice among three that is the same in every lane. */
    real xy = r_clamp(1 - axes, 0, 1), zx = r_clamp(axes - 1, 0, 1);
    vec3 shares = xyz(xy, zx, 1 - xy - zx);
    return xyz(dot(shares, v), dot(shares, xyz(v.y, v.z, v.x)), dot(shares, xyz(v.z, v.x, v.y)));
}

KERNEL_FUNCTION vec3 in_first_octant(vec3 v)
{
    return xyz(r_abs(v.x), r_abs(v.y), r_abs(v.z));
}

KERNEL_FUNCTION real random_mirror(uint32_t bits, real flag)
{
    return (int32_t)bits < 0 ? 1 - 2 * r_clamp(flag, 0, 1) : 1;
}

/* A random sign for each axis whose flag is 1 or more, and 1 for the others. */
KERNEL_FUNCTION vec3 random_mirrors(Walker *w, vec3 flags)
{
    uint32_t bits = random_next(&w->random);
    return xyz(random_mirror(bits, flags.x), random_mirror(bits << 1, flags.y),
               random_mirror(bits << 2, flags.z));
}

KERNEL_FUNCTION vec3 cross_product(vec3 a, vec3 b)
{
    return xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* Zero stays zero. */
KERNEL_FUNCTION vec3 with_length(vec3 v, real length)
{
    return scaled(v, length / r_nonzero(length_of(v)));
}

/* The angle from the z axis. */
KERNEL_FUNCTION real tilt_of(vec3 v)
{
    return r_atan2(radius_of(v), v.z);
}

/* Inversion in a sphere about the origin. It spares points whose squared length is within `core`.
 */
KERNEL_FUNCTION vec3 sphere_inversion(vec3 v, real radius, real core)
{
    real length2 = dot(v, v);
    return scaled(v, length2 > core ? r_square(radius) / length2 : 1);
}
