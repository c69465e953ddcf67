/* A blur along the rays from a point, which grows with a power of the distance, and has a random
 * part of the size r across them. By zephyrtronium. */
#include "variations/shared/space.h"

VARIATION(exblur, PARAM(dist, 0.5) PARAM(r, 0.25) PARAM(x_origin, 0) PARAM(y_origin, 0)
                  PARAM(z_origin, 0) TRAIT(OF_JWILDFIRE) TRAIT(READS_Z) TRAIT(ADDS))

APPLY(exblur)
{
    vec3 offset = minus(v, xyz(p.x_origin, -p.y_origin, p.z_origin));
    real longitude = TAU * random01(w);
    vec3 stray = from_tilt(p.r, longitude, TAU * random01(w));
    real size = p.weight * r_powr(dot(offset, offset), p.dist) * random_bell(w);
    return scaled(plus(scaled(offset, 1 / r_nonzero(length_of(offset))), stray), size);
}
