/* A step toward a ring of m twisted copies. By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/complex.h"
#include "variations/shared/guards.h"

VARIATION(woggle_js, PARAM(m, 2, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(shrinking)
                     TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(woggle_js)
{
    p->m = r_clamp(p->m, 2, 12);
    p->shrinking = 1 / r_sqrt(R(1.25) * p->m);
}

APPLY(woggle_js)
{
    real copy = random_below(w, p.m);
    vec3 twist = c_number(r_is_odd(copy) ? 1 : -1, -per_radius(v) * (1 / SQRT3));
    return c_result(w, plus(scaled(c_mul(v, twist), p.shrinking), polar(1, TAU / p.m * copy, 0)),
                    p.weight);
}
