/* Draws polygons as the seeds of a sunflower, smaller toward the rim or, inverted, toward the
 * middle. The angle 180 gives the golden one. By Jesus Sosa. */
#include "variations/shared/figure.h"

VARIATION(sunflower, PARAM(nPoints, 500, WHOLE, TRUNCATED_BY_JWILDFIRE)
                     PARAM(shape, 10, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(scale, 0.02)
                     PARAM(angle, 180) PARAM(color, 0) PARAM(hole, 0, SPELT("F. filling"))
                     PARAM(invert, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(turns) TRAIT(COLORS)
                     TRAIT(2D) TRAIT(OF_JWILDFIRE))

PREPARE(sunflower)
{
    p->nPoints = r_clamp(p->nPoints, 10, 1000);
    p->shape = r_clamp(p->shape, 3, 20);
    p->scale = r_clamp(p->scale, 0, 100);
    p->hole = r_clamp(p->hole, 0, 1);
    p->turns = r_clamp(p->angle, 0, 360) / 360 * (3 - r_sqrt(R(5)));
}

APPLY(sunflower)
{
    real seed = 1 + random_below(w, p.nPoints);
    real radius = r_sqrt(seed / (p.nPoints + 1)), size = p.invert >= 1 ? radius : 1 - radius;
    vec3 middle = polar(radius, TAU * r_fract(seed * p.turns), 0);
    vec3 offset = scaled(figure_in_polygon(w, p.shape, p.hole, 0), p.scale * size);
    w->color = size;
    return figure_result(w, plus(middle, offset), p.weight);
}
