/* Divides x by the squared radius, which bends rays into hyperbolas. */
#include "variations/shared/guards.h"

VARIATION(hyperbolic, TRAIT(COMMON) TRAIT(2D))

APPLY(hyperbolic)
{
    return scaled(xyz(v.x / (norm2(v) + NEGLIGIBLE), v.y, v.z), p.weight);
}
