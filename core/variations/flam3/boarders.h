/* Shrinks each unit cell to half its size, and three times in four pushes it out into a frame. */
#include "variations/shared/frames.h"

VARIATION(boarders, TRAIT(COMMON) TRAIT(2D))

APPLY(boarders)
{
    return framed_in_cell(v, p.weight, w);
}
