/* Turns squares about the origin into the circles inside them, round a hole. By Michael Faber. */
#include "variations/shared/outline.h"

VARIATION(circlize2, PARAM(hole, 0) TRAIT(2D))

APPLY(circlize2)
{
    return polar(p.weight * (square_radius(v) + p.hole), PI / 4 * square_position(v), w->resting_z);
}
