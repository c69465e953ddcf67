/* A bell-shaped cloud in space, densest along the z axis. */
#include "variations/shared/space.h"

VARIATION(blur3D, TRAIT(ADDS) IN_FILES(KEEPS_DEPTH(AS_MAIN)))

APPLY(blur3D)
{
    real radius = p.weight * random_bell(w);
    real longitude = TAU * random01(w);
    return from_tilt(radius, longitude, PI * random01(w));
}
