/* Joukowski's map from circles to aerofoils, or its inverse. By Jesus Sosa. */
#include "variations/shared/complex.h"

VARIATION(joukowski, PARAM(P1, 2.5) PARAM(P2, 0) PARAM(inverse, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(joukowski)
{
    vec3 centre = c_number(p.P2, R(-0.2)), offset = minus(v, centre), half = scaled(v, R(0.5));
    vec3 aerofoil = plus(offset, scaled(c_reciprocal(offset), r_square(p.P1)));
    /* Of the two points that map to v, the one further from the origin. */
    vec3 middle = plus(c_number(half.x, half.y), centre),
         root = c_sqrt(c_shift(c_square(half), -r_square(p.P1)));
    vec3 circle = plus(middle, scaled(root, dot(middle, root) > 0 ? 1 : -1));
    return c_result(w, p.inverse > 0 ? circle : aerofoil, p.weight);
}
