/* Points, their polar forms, and affine maps of the plane. */
#pragma once

#include "kernel/real.h"

typedef struct {
    real x, y, z;
} vec3;

/* In the order of a file's `coefs`: the images of the x axis, the y axis and the origin. */
typedef struct {
    real xx, xy, yx, yy, ox, oy;
} affine2;

/* Likewise in space. */
typedef struct {
    vec3 x, y, z, origin;
} affine3;

KERNEL_FUNCTION vec3 xyz(real x, real y, real z)
{
    vec3 v = {x, y, z};
    return v;
}

KERNEL_FUNCTION vec3 polar(real radius, real angle, real z)
{
    return xyz(radius * r_cos(angle), radius * r_sin(angle), z);
}

KERNEL_FUNCTION vec3 plus(vec3 a, vec3 b)
{
    return xyz(a.x + b.x, a.y + b.y, a.z + b.z);
}

KERNEL_FUNCTION vec3 minus(vec3 a, vec3 b)
{
    return xyz(a.x - b.x, a.y - b.y, a.z - b.z);
}

KERNEL_FUNCTION vec3 scaled(vec3 v, real factor)
{
    return xyz(v.x * factor, v.y * factor, v.z * factor);
}

KERNEL_FUNCTION real dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* The squared distance from the z axis. */
KERNEL_FUNCTION real norm2(vec3 v)
{
    return v.x * v.x + v.y * v.y;
}

KERNEL_FUNCTION real radius_of(vec3 v)
{
    return r_sqrt(norm2(v));
}

/* Counter-clockwise from the x axis. */
KERNEL_FUNCTION real angle_of(vec3 v)
{
    return r_atan2(v.y, v.x);
}

/* Clockwise from the y axis, as the oldest variations measure. */
KERNEL_FUNCTION real bearing_of(vec3 v)
{
    return r_atan2(v.x, v.y);
}

/* Turned counter-clockwise about the z axis. */
KERNEL_FUNCTION vec3 turned(vec3 v, real angle)
{
    real c = r_cos(angle), s = r_sin(angle);
    return xyz(c * v.x - s * v.y, s * v.x + c * v.y, v.z);
}

KERNEL_FUNCTION vec3 affine_apply(affine2 m, vec3 v)
{
    return xyz(m.xx * v.x + (m.yx * v.y + m.ox), m.xy * v.x + (m.yy * v.y + m.oy), v.z);
}

KERNEL_FUNCTION vec3 affine3_apply(affine3 m, vec3 v)
{
    return plus(plus(plus(m.origin, scaled(m.x, v.x)), scaled(m.y, v.y)), scaled(m.z, v.z));
}
