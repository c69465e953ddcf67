/* Presses the plane into a square. By TyrantWave. */
#include "variations/shared/focal_coordinates.h"

VARIATION(block)

APPLY(block)
{
    return c_result(w, hyperbola_square(v), p.weight);
}
