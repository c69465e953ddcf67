/* Turns squares about the origin into circles of the same perimeter, round an unweighted hole. */
#include "variations/shared/outline.h"

VARIATION(circlize, PARAM(hole, 0, IN_JWILDFIRE(0.4)) TRAIT(2D))

APPLY(circlize)
{
    real radius = p.weight * (4 / PI) * square_radius(v) + p.hole;
    return polar(radius, PI / 4 * square_position(v), w->resting_z);
}
