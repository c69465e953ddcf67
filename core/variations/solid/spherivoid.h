/* Opens an empty ball at the origin, by moving each ray outward. */
#include "variations/shared/space.h"

VARIATION(spherivoid, PARAM(radius, 0) TRAIT(READS_Z))

APPLY(spherivoid)
{
    return scaled(v, p.weight * (1 + p.radius / length_of(v)));
}
