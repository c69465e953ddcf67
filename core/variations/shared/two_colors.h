/* For a variation that picks one of two maps, and colours as two xforms would. It keeps a palette
 * coordinate of its own in one cell of memory, as the distance from the middle. */
#pragma once

#include "kernel/variation.h"

#define TWO_COLORS \
    PARAM(color1, 0) PARAM(speed1, 0) PARAM(color2, 1) PARAM(speed2, 0) MEMORY(1) TRAIT(COLORS)

#define MOVE_TO_EITHER_COLOR(p, w, is_first) \
    move_own_color(w, (is_first) ? (p).color1 : (p).color2, (is_first) ? (p).speed1 : (p).speed2)

KERNEL_FUNCTION void move_own_color(Walker *w, real target, real symmetry)
{
    real color = r_lerp(target, recall(w, 0) + R(0.5), (1 + symmetry) / 2);
    remember(w, 0, color - R(0.5));
    w->color = color - r_trunc(color);
}
