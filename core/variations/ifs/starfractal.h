/* A carpet on a polygon of m sides, turned inside out. It follows an orbit of its own, and replaces
 * the variations before it. By Jesus Sosa, after Paul Bourke. */
#include "variations/shared/ifs.h"
#include "variations/shared/stages.h"

VARIATION(starfractal, PARAM(m, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(start_x, start_y)
                       MEMORY(2) TRAIT(OF_JWILDFIRE))

PREPARE(starfractal)
{
    p->m = r_clamp(p->m, 3, 10);
    /* The fixed point of one corner's map, so that an orbit starts on the carpet. */
    p->start_x = R(1.5) * r_cos(TAU / p->m);
    p->start_y = R(0.75) * r_sin(TAU / p->m);
}

APPLY(starfractal)
{
    vec3 last = c_number(p.start_x + recall(w, 0), p.start_y + recall(w, 1));
    vec3 next = plus(scaled(c_conj(last), R(1.0 / 3)), ifs_corner_or_middle(w, p.m, 0));
    remember(w, 0, next.x - p.start_x);
    remember(w, 1, next.y - p.start_y);
    discard_planar_sum(w, true);
    return c_result(w, next, p.weight / r_nonzero(norm2(next)));
}
