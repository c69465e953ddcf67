/* An evenly filled unit cube. */
#include "variations/shared/scatter.h"

VARIATION(square3D, TRAIT(ADDS))

APPLY(square3D)
{
    return scaled(random_in_cube(w), p.weight);
}
