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

/* Discards all of the sum, if `discard`. */
KERNEL_FUNCTION void discard_sum(Walker *w, bool discard)
{
    discard_planar_sum(w, discard);
    w->sum.z = discard ? 0 : w->sum.z;
}

/* FOLLOWS(p, JWILDFIRE) in that stage. As one product, for the sake of vector loops. */
#define IN_JWILDFIRES_STAGE(p, w, wanted) \
    ARE_JWILDFIRES((p).formulas *(real)((w)->stage == (wanted)))

/* Makes a pre or post form add its result to the point `v`, if `adds`. */
KERNEL_FUNCTION void add_to_point(Walker *w, vec3 v, bool adds)
{
    w->sum = xyz(adds ? v.x : w->sum.x, adds ? v.y : w->sum.y, adds ? v.z : w->sum.z);
}
