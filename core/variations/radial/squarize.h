/* Turns circles about the origin into the squares round them. By Michael Faber. */
#include "variations/shared/complex.h"
#include "variations/shared/outline.h"

VARIATION(squarize, TRAIT(2D))

APPLY(squarize)
{
    return c_result(w, square_point(angle_of(v) * (4 / PI)), p.weight * radius_of(v));
}
