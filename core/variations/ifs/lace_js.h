/* A step toward a lace about the origin and three points round it.
 * By Jesus Sosa, after Paul Bourke. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(lace_js, TRAIT(OF_JWILDFIRE))

APPLY(lace_js)
{
    real lot = random_below(w, 4);
    vec3 centre = lot < 2 ? c_number(lot, 0) : c_number(R(-0.5), lot == 2 ? SQRT3 / 2 : -SQRT3 / 2);
    vec3 offset = minus(v, centre);
    vec3 image = minus(centre, scaled(offset, R(0.5) * radius_of(v) * per_radius(offset)));
    return planar(w, p.weight * image.y, p.weight * image.x);
}
