/* Copies the plane to one of the first n seeds of Vogel's sunflower. By Victor Ganora. */
#include "variations/shared/complex.h"

VARIATION(vogel, PARAM(n, 20, WHOLE) PARAM(scale, 1) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(vogel)
{
    p->n = r_max(p->n, 1);
}

APPLY(vogel)
{
    const real golden_share = R(0.38196601125010515180);
    real seed = random_below(w, p.n) + 1;
    vec3 place = plus(polar(1, TAU * r_fract(seed * golden_share), 0), scaled(v, p.scale));
    return c_result(w, place, p.weight * (radius_of(v) + r_sqrt(seed)));
}
