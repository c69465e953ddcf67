/* Ignores the point and draws a field of filled circles, `x` by `y` out from the origin.
 * By eralex61. */
#include "variations/shared/circle_field.h"
#include "variations/shared/complex.h"

VARIATION(CircleRand,
          PARAM(sc, 1, SPELT("Sc")) PARAM(dens, 0.5, SPELT("Dens")) PARAM(x, 10, SPELT("X"))
          PARAM(y, 10, SPELT("Y")) PARAM(seed, 0, WHOLE, SPELT("Seed")) TRAIT(ADDS) TRAIT(2D)
          IN_FILES(JWILDFIRE_NAMES("circleRand")))

APPLY(CircleRand)
{
    real half_side = r_nonzero(p.sc);
    vec3 point = random_in_field(w, p.x, p.y);
    for (int32_t tries = 1; tries < CIRCLE_FIELD_TRIES; tries++) {
        if (field_circle_holds(field_circle(point, half_side, p.seed), point, half_side, p.dens))
            break;
        point = random_in_field(w, p.x, p.y);
    }
    return c_result(w, point, p.weight);
}
