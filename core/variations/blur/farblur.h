/* A bell-shaped cloud that grows with the point's squared distance from an origin.
 * By zephyrtronium. */
#include "variations/shared/space.h"
#include "variations/shared/stages.h"

VARIATION(farblur, PARAM(x, 1) PARAM(y, 1) PARAM(z, 1) PARAM(x_origin, 0) PARAM(y_origin, 0)
                   PARAM(z_origin, 0) TRAIT(READS_Z) IN_FILES(POST_IN_JWILDFIRE))

APPLY(farblur)
{
    vec3 offset = minus(v, xyz(p.x_origin, p.y_origin, p.z_origin));
    real radius = p.weight * dot(offset, offset) * random_bell(w);
    real longitude = TAU * random01(w);
    add_to_point(w, v, IN_JWILDFIRES_STAGE(p, w, STAGE_POST));
    return stretched(from_tilt(radius, longitude, TAU * random01(w)), xyz(p.x, p.y, p.z));
}
