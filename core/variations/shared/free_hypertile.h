/* What hypertile3Db and hypertile3D2b have in common. */
#pragma once

#include "kernel/variation.h"

/* For PREPARE: tile_distance, with parameters in place of its constants. With b and c at 2, and
 * d, e and f at 1, the two agree. */
KERNEL_FUNCTION real free_tile_distance(real of_p, real of_q, real d, real e, real f)
{
    real excess = (d - r_cos(of_p)) / (r_cos(of_p) + r_cos(of_q));
    return excess > 0 ? e / r_sqrt(f + excess) : 1;
}

/* For PREPARE: the angle of a side or a corner, of which there are at least three. */
KERNEL_FUNCTION real free_tile_angle(real half_turns, real count)
{
    return half_turns * PI / r_max(count, 3);
}
