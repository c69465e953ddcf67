/* Swirls the plane about the two foci (`out`) and about the line between them (`in`).
 * By Michael Faber. */
#include "variations/shared/focal_coordinates.h"

VARIATION(bSwirl, PARAM(in, 0) PARAM(out, 0) TRAIT(2D))

APPLY(bSwirl)
{
    vec3 b = to_bipolar(v);
    return c_result(w, from_bipolar(b.x, b.y + p.out * b.x + p.in / r_nonzero(b.x)), p.weight);
}
