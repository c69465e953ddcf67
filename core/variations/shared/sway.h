/* What waves2_wf, waves3_wf and waves4_wf have in common: each coordinate sways with a wave in the
 * other. */
#pragma once

#include "kernel/variation.h"

/* The cosine if `use_cos` is 1, and otherwise the sine. */
KERNEL_FUNCTION real sway_wave(real phase, real use_cos)
{
    return r_sin(phase + (use_cos == 1 ? PI / 2 : 0));
}

/* The gain scales the coordinate once and the sway twice. */
KERNEL_FUNCTION real swayed(real coordinate, real sway, real gain)
{
    return gain * (coordinate + gain * sway);
}
