/* A variation to each quadrant, counter-clockwise from the first: spherical, lazysusan, linear and
 * loonie. By guagapunyaimel. */
#include "variations/shared/classics.h"

VARIATION(fourth,
          PARAM(spin, PI) PARAM(space, 0, IN_JWILDFIRE(0.1)) PARAM(twist, 0, IN_JWILDFIRE(0.2))
          PARAM(x, 0, IN_JWILDFIRE(0.3)) PARAM(y, 0, IN_JWILDFIRE(0.12)) TRAIT(2D))

APPLY(fourth)
{
    real spherical = 1 / norm2(v), loonie = loonie_scale(r_square(p.weight) * spherical);
    real scale = p.weight * (v.x <= 0 ? 1 : v.y > 0 ? spherical : loonie);
    vec3 centre = xyz(p.x, -p.y, 0), offset = minus(v, centre);
    vec3 susan = plus(centre, lazysusan_offset(offset, p.weight, p.spin, p.twist, p.space));
    bool second = v.x < 0 && v.y > 0;
    return planar(w, second ? susan.x : scale * v.x, second ? susan.y : scale * v.y);
}
