/* Halves the plane toward (x, y). A point that then lies in one of a field of circles goes to the
 * outline of another. By eralex61. */
#include "variations/shared/circle_field.h"
#include "variations/shared/complex.h"

VARIATION(CircleTrans1,
          PARAM(sc, 1, SPELT("Sc")) PARAM(dens, 0.5, SPELT("Dens")) PARAM(x, 10, SPELT("X"))
          PARAM(y, 10, SPELT("Y")) PARAM(seed, 0, WHOLE, SPELT("Seed")) TRAIT(2D)
          IN_FILES(JWILDFIRE_NAMES("circleTrans1")))

APPLY(CircleTrans1)
{
    real half_side = r_nonzero(p.sc);
    vec3 point = scaled(plus(v, xyz(p.x, p.y, 0)), R(0.5));
    FieldCircle circle = field_circle(point, half_side, p.seed);
    if (!field_circle_holds(circle, point, half_side, p.dens))
        return c_result(w, point, p.weight);
    for (int32_t tries = 0; tries < CIRCLE_FIELD_TRIES; tries++) {
        circle = field_circle(random_in_field(w, p.x, p.y), half_side, p.seed);
        if (circle.lot <= p.dens)
            break;
    }
    /* The outlines do not grow with `sc`. */
    return c_result(w, plus(circle.centre, polar(circle.size, PI * random11(w), 0)), p.weight);
}
