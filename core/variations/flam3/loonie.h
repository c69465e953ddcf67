/* Turns inside out the disc whose radius is the weight. */
#include "variations/shared/classics.h"
#include "variations/shared/guards.h"

VARIATION(loonie, TRAIT(COMMON) TRAIT(2D))

APPLY(loonie)
{
    real scale = p.weight * loonie_scale(p.weight * p.weight / (norm2(v) + NEGLIGIBLE));
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
