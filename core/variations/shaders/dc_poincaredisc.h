/* Paints the Poincare disc, tiled by N-gons that meet in P, in two greys. In JWildfire the first
 * mirror is never counted, so `checkers0` has no effect. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_poincaredisc,
          PARAM(zoom, 2) CAST_PARAM(MaxIter, 10) CAST_PARAM(N, 4) CAST_PARAM(P, 5)
          CAST_PARAM(checkers0, 1) CAST_PARAM(checkers1, 1) CAST_PARAM(checkers2, 1)
          PATTERN_ITEMS DERIVED(normal_x, normal_y, centre, radius))

PREPARE(dc_poincaredisc)
{
    real wedge = PI / r_clamp(p->N, 3, 20), corner = PI / r_clamp(p->P, 3, 20);
    /* A tiling that would not be hyperbolic is made so, barely. */
    corner = wedge + corner >= PI / 2 ? PI / 2 - wedge - R(0.01) : corner;
    real slack = r_sqrt(r_square(r_cos(wedge)) - r_square(r_sin(corner)));
    p->MaxIter = r_clamp(p->MaxIter, 0, 20);
    p->checkers1 = saturated(p->checkers1);
    p->checkers2 = saturated(p->checkers2);
    p->normal_x = r_sin(wedge);
    p->normal_y = -r_cos(wedge);
    p->centre = r_cos(corner) / slack;
    p->radius = r_sin(wedge) / slack;
}

APPLY(dc_poincaredisc)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    vec3 normal = plane_point(p.normal_x, p.normal_y);
    real flips = 0, light = norm2(at) > 1 ? R(0) : R(1);
    for (int32_t i = 0; i < r_to_int(p.MaxIter); i++) {
        at.y = r_abs(at.y);
        real behind = r_min(dot(at, normal), 0);
        vec3 offset = c_shift(minus(at, scaled(normal, 2 * behind)), -p.centre);
        real factor = r_max(p.radius * p.radius / norm2(offset), 1);
        at = c_shift(scaled(offset, factor), p.centre);
        flips += (behind < 0 ? p.checkers1 : 0) + (factor > 1 ? p.checkers2 : 0);
    }
    real from_side = r_abs(radius_of(c_shift(at, -p.centre)) - p.radius);
    light *= r_sqrt(r_sqrt(from_side)) * (r_is_odd(flips) ? 1 : R(0.5));
    return PATTERN_RESULT(p, w, place, grey(light));
}
