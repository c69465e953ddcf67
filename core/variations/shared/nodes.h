/* For the variations that copy the flame to the corners of a cube or a hexagon. */
#pragma once

#include "kernel/variation.h"

KERNEL_FUNCTION vec3 random_cube_corner(Walker *w, real half_side)
{
    uint32_t bits = random_next(&w->random);
    return xyz(bits & 0x80000000u ? half_side : -half_side,
               bits & 0x40000000u ? half_side : -half_side,
               bits & 0x20000000u ? half_side : -half_side);
}

/* The size of the copies, for an `xpand` parameter. */
KERNEL_FUNCTION real cube_fill(real expansion)
{
    return (r_abs(expansion) <= 1 ? expansion : r_sqrt(expansion)) / 2;
}

/* The cosine of the point's angle from the z axis seen along y, and its sine seen along x. */
KERNEL_FUNCTION vec3 cube_warp(vec3 v)
{
    real seen_along_y = r_hypot(v.x, v.z);
    return xyz(seen_along_y == 0 ? 1 : v.z / seen_along_y, v.y / r_nonzero(r_hypot(v.y, v.z)), 0);
}

/* How fully such a variation acts: it fades in up to a weight of 1/2. */
KERNEL_FUNCTION real node_strength(real weight)
{
    return r_abs(weight) <= R(0.5) ? 2 * weight : 1;
}

/* The originals make rounds of a hexagon's six corners or of a triangle's three, either as often,
 * or in JWildfire the first twice as often. One draw visits each corner as often, though not in
 * turn. MEMORY would not bring the order back: it belongs to a lane, and points change lanes from
 * step to step. */
typedef struct {
    real angle;
    bool of_triangle;
} HexagonNode;

KERNEL_FUNCTION HexagonNode random_hexagon_node(Walker *w, bool in_jwildfire)
{
    real index = random_below(w, in_jwildfire ? 15 : 9);
    HexagonNode node = {index * (index < 3 ? TAU / 3 : TAU / 6), index < 3};
    return node;
}
