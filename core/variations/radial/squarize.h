/* Turns circles about the origin into the squares round them. */
#include "variations/shared/outline.h"

VARIATION(squarize)

APPLY(squarize)
{
    return c_result(w, square_point(angle_of(v) * (4 / PI)), p.weight * radius_of(v));
}
