/* JWildfire's scry2: scry, with its circles made into polygons of `sides`, which `star` dents and
 * `circle` rounds. By dark-beam. */
#include "variations/shared/outline.h"

VARIATION(star_scry,
          PARAM(sides, 4, WHOLE, CLAMPED_BY_JWILDFIRE(1, 50))
          PARAM(star, 0, CLAMPED_BY_JWILDFIRE(-1, 1)) PARAM(circle, 0, CLAMPED_BY_JWILDFIRE(-1, 1))
          DERIVED(slice, dent, angular, rounded, per_weight) TRAIT(2D) TRAIT(OF_JWILDFIRE)
          IN_FILES(JWILDFIRE_NAMES("scry2")))

PREPARE(star_scry)
{
    p->slice = TAU / p->sides;
    p->dent = PI / 2 * p->star;
    p->angular = r_cos(PI / 2 * p->circle);
    p->rounded = r_sin(PI / 2 * p->circle);
    p->per_weight = 1 / p->weight;
}

APPLY(star_scry)
{
    real size = radius_of(v) * (p.angular * star_gauge(angle_of(v), p.slice, p.dent) + p.rounded);
    /* One or two sides leave the shape open, and on the open side the square keeps its sign. */
    real divisor = size * (size * (p.sides < 3 ? r_abs(size) : size) + p.per_weight);
    real scale = divisor == 0 ? 0 : 1 / divisor;
    return planar(w, scale * v.x, scale * v.y);
}
