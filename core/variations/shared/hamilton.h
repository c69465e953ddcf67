/* Quaternions with all four parts. */
#pragma once

#include "kernel/variation.h"

typedef struct {
    real t, i, j, k;
} Quaternion;

KERNEL_FUNCTION Quaternion quaternion_of(real t, real i, real j, real k)
{
    Quaternion q = {t, i, j, k};
    return q;
}

KERNEL_FUNCTION Quaternion quaternion_at(vec3 v)
{
    return quaternion_of(v.x, v.y, v.z, 0);
}

KERNEL_FUNCTION Quaternion quaternion_sum(Quaternion a, Quaternion b)
{
    return quaternion_of(a.t + b.t, a.i + b.i, a.j + b.j, a.k + b.k);
}

KERNEL_FUNCTION Quaternion quaternion_scaled(Quaternion q, real factor)
{
    return quaternion_of(factor * q.t, factor * q.i, factor * q.j, factor * q.k);
}

KERNEL_FUNCTION Quaternion quaternion_product(Quaternion a, Quaternion b)
{
    return quaternion_of(a.t * b.t - a.i * b.i - a.j * b.j - a.k * b.k,
                         a.t * b.i + a.i * b.t + a.j * b.k - a.k * b.j,
                         a.t * b.j - a.i * b.k + a.j * b.t + a.k * b.i,
                         a.t * b.k + a.i * b.j - a.j * b.i + a.k * b.t);
}

KERNEL_FUNCTION real quaternion_norm2(Quaternion q)
{
    return q.t * q.t + q.i * q.i + q.j * q.j + q.k * q.k;
}

/* Zero stays zero. */
KERNEL_FUNCTION Quaternion quaternion_reciprocal(Quaternion q)
{
    return quaternion_scaled(quaternion_of(q.t, -q.i, -q.j, -q.k),
                             1 / r_nonzero(quaternion_norm2(q)));
}

/* The quaternion in the parameters named `start` followed by t, x, y and z. */
#define QUATERNION_IN(p, start) \
    quaternion_of((p).start##t, (p).start##x, (p).start##y, (p).start##z)

/* a v + b */
KERNEL_FUNCTION Quaternion quaternion_line(Quaternion a, vec3 v, Quaternion b)
{
    return quaternion_sum(quaternion_product(a, quaternion_at(v)), b);
}
