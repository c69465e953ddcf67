/* Undoes (v + a / v) / 2, and keeps the result right of the y axis and outside a circle.
 * By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(plusrecip, PARAM(ar, 4) PARAM(ai, 0) DERIVED(size) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(plusrecip)
{
    p->size = r_hypot(r_hypot(p->ar, p->ai), EPS);
}

APPLY(plusrecip)
{
    vec3 a = c_number(p.ar, p.ai), root = c_sqrt(minus(c_square(v), a));
    /* The two solutions multiply to a, which gives the smaller without cancelling. */
    bool small = dot(v, root) < 0;
    vec3 large = plus(v, scaled(root, small ? -1 : 1));
    vec3 c = small ? scaled(large, p.size / norm2(large)) : large;
    return c_result(w, c, c.x < 0 ? -p.weight : p.weight);
}
