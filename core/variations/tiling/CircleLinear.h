/* In a field of circles, shrinks some toward their centre and the others toward their outline, by
 * `k`. `x` and `y` have no effect. By eralex61. */
#include "variations/shared/circle_field.h"
#include "variations/shared/complex.h"

VARIATION(CircleLinear,
          PARAM(sc, 1, SPELT("Sc")) PARAM(k, 0.5, SPELT("K")) PARAM(dens1, 0.5, SPELT("Dens1"))
          PARAM(dens2, 0.5, SPELT("Dens2")) PARAM(reverse, 1, SPELT("Reverse"))
          PARAM(x, 10, NOT_IN_JWILDFIRE) PARAM(y, 10, NOT_IN_JWILDFIRE)
          PARAM(seed, 0, WHOLE, SPELT("Seed")) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("circleLinear")))

APPLY(CircleLinear)
{
    real half_side = r_nonzero(p.sc);
    FieldCircle circle = field_circle(v, half_side, p.seed);
    vec3 offset = minus(v, circle.centre);
    real to_outline = circle.size * half_side / r_nonzero(radius_of(offset));
    real side = (p.reverse > 0 ? R(1) : R(-1)) * (p.dens1 * p.dens2 - circle.lot);
    real fixed = side > 0 ? 0 : to_outline;
    real shrunk = to_outline > 1 ? r_lerp(fixed, 1, p.k) : 1;
    real factor = circle.lot < p.dens1 ? shrunk : 1;
    return c_result(w, plus(circle.centre, scaled(offset, factor)), p.weight);
}
