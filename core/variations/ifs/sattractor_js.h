/* A step toward a ring of m copies, each shrunk or bent as by Henon's map.
 * By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/complex.h"

VARIATION(sattractor_js, PARAM(m, 10, WHOLE, TRUNCATED_BY_JWILDFIRE) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(sattractor_js)
{
    p->m = r_clamp(p->m, 2, 12);
}

APPLY(sattractor_js)
{
    vec3 corner = polar(1, TAU / p.m * random_below(w, p.m), 0);
    vec3 shrunk = plus(scaled(v, R(0.5)), corner);
    vec3 bent = c_mul(c_number(v.x, v.y + v.x * v.x), c_conj(corner));
    return c_result(w, random_bit(w) ? shrunk : bent, R(0.5) * p.weight);
}
