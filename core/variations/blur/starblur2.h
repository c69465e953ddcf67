/* A star with a hole, cut into stripes that run from its centre. By zy0rg. */
#include "variations/shared/star.h"

VARIATION(starblur2,
          PARAM(power, 5) PARAM(range, 0.4016228317724546) PARAM(hole, 0.5) PARAM(stripes, 5)
          PARAM(width, 0.2) DERIVED(star[STAR_NUMBERS], hole_area, per_stripe))

PREPARE(starblur2)
{
    describe_star(p->star, p->power, p->range);
    p->hole_area = r_min(r_square(p->hole), 1);
    p->stripes = r_nonzero(r_abs(p->stripes));
    p->per_stripe = 1 / p->stripes;
}

APPLY(starblur2)
{
    real place = p.star[STAR_EDGES] * random01(w);
    real edge = r_floor(place);
    real stripe = (place - edge) * p.stripes;
    real across = p.width * r_fract(stripe);
    real along = (r_floor(stripe) + (r_is_odd(edge) ? 1 - across : across)) * p.per_stripe;
    real size = p.weight * r_sqrt(r_lerp(p.hole_area, 1, random01(w)));
    vec3 point = on_star_edge(p.star, edge, along);
    return planar(w, size * point.x, size * point.y);
}
