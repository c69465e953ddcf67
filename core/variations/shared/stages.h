/* For variations that look beyond their own input, at the xform's work so far. */
#pragma once

#include "kernel/variation.h"

/* In the main stage the sum of the earlier variations, and otherwise the point itself. */
KERNEL_FUNCTION vec3 point_so_far(const Walker *w, vec3 v)
{
    bool summing = w->stage == STAGE_MAIN;
    return xyz(summing ? w->sum.x : v.x, summing ? w->sum.y : v.y, summing ? w->sum.z : v.z);
}

/* Discards what the earlier main variations have summed. */
KERNEL_FUNCTION void discard_main_sum(Walker *w)
{
    bool summing = w->stage == STAGE_MAIN;
    w->sum = xyz(summing ? 0 : w->sum.x, summing ? 0 : w->sum.y, summing ? 0 : w->sum.z);
}

/* Discards the x and y of the sum, if `discard`. */
KERNEL_FUNCTION void discard_planar_sum(Walker *w, bool discard)
{
    w->sum.x = discard ? 0 : w->sum.x;
    w->sum.y = discard ? 0 : w->sum.y;
}
