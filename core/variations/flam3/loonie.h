/* Turns inside out the disc whose radius is the weight. */
#include "variations/shared/guards.h"

VARIATION(loonie)

APPLY(loonie)
{
    real excess = p.weight * p.weight / (norm2(v) + NEGLIGIBLE) - 1;
    real scale = p.weight * r_sqrt(excess > 0 ? excess : 1);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
