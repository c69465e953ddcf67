/* A snail's shell: a tube that narrows to a point as it winds up the z axis.
 * By Jesus Sosa, after Paul Bourke. */
#include "variations/shared/scatter.h"

VARIATION(seashell3D, PARAM(final_radius, 0.25) PARAM(height, 3.5) PARAM(inner_radius, 0.4)
                      PARAM(nSpirals, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) TRAIT(OF_JWILDFIRE))

APPLY(seashell3D)
{
    real progress = random01(w), girth = p.final_radius * (1 - progress);
    vec3 tube = random_on_circle(w, girth, 0);
    real radius = p.inner_radius + girth + tube.x;
    return scaled(polar(radius, TAU * p.nSpirals * progress, p.height * progress + tube.y),
                  p.weight);
}
