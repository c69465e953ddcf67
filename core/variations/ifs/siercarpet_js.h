/* A step toward Sierpinski's carpet, on a polygon of m sides. By Jesus Sosa, after Roger Bagula. */
#include "variations/shared/ifs.h"

VARIATION(siercarpet_js, PARAM(m, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(siercarpet_js)
{
    p->m = r_clamp(p->m, 3, 12);
}

APPLY(siercarpet_js)
{
    return c_result(w, plus(scaled(v, R(1.0 / 3)), ifs_corner_or_middle(w, p.m, PI / 4)), p.weight);
}
