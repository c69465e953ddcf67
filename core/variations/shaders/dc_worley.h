/* Paints Worley's cells as rounded white pebbles. By Jesus Sosa, with Fabrice Neyret's formula for
 * the distance to a border. */
#include "variations/shared/pattern.h"

VARIATION(dc_worley, PARAM(zoom, 7) PARAM(pattern, 70) PARAM(distort, 1)
                     PATTERN_ITEMS DERIVED(per_row, scatter) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_worley)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->per_row = 100 / r_clamp(p->pattern, R(0.1), 100);
    p->scatter = R(0.75) * saturated(p->distort);
}

APPLY(dc_worley)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    real first = R(1e9), second = first, third = first;
    for (int32_t i = 0; i < 9; i++) {
        int32_t column = i % 3 - 2, row = i / 3 - 2;
        vec3 cell = plane_point(r_ceil(at.x) + (real)column, r_ceil(at.y) + (real)row);
        real hash = 10000 * r_sin(cell.x + p.per_row * cell.y);
        vec3 node = plus(cell, scaled(each_fract(plane_point(hash, hash + R(0.34))), p.scatter));
        real distance = norm2(minus(moved_by(node, R(0.3), R(0.3)), at));
        /* In JWildfire a new nearest node pushes the old one into both other places. */
        third = distance < first ? first : r_clamp(distance, second, third);
        second = r_clamp(distance, first, second);
        first = r_min(distance, first);
    }
    real near = r_sqrt(second) - r_sqrt(first), far = r_sqrt(third) - r_sqrt(first);
    return PATTERN_RESULT(p, w, place, grey(20 * near * far / (near + far) - 2));
}
