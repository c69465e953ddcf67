/* Small operations on affine maps. */
#pragma once

#include "flame/flame.h"

#include <math.h>

static inline bool affine_equal(Affine a, Affine b)
{
    for (int i = 0; i < 6; i++)
        if (a.m[i] != b.m[i])
            return false;
    return true;
}

static inline double affine_determinant(Affine a)
{
    return a.m[0] * a.m[3] - a.m[1] * a.m[2];
}

/* Turns both axes from x towards y, and leaves the shift as it is. */
static inline Affine affine_turn(Affine a, double radians)
{
    double c = cos(radians), s = sin(radians);
    return (Affine){{c * a.m[0] - s * a.m[1], s * a.m[0] + c * a.m[1], c * a.m[2] - s * a.m[3],
                     s * a.m[2] + c * a.m[3], a.m[4], a.m[5]}};
}
