/* Paints Inigo Quilez's voronoise: cells of random greys, whose centres `deltaX` scatters and whose
 * borders `deltaY` blurs. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_voronoise, PARAM(zoom, 8) PARAM(deltaX, 0.5) PARAM(deltaY, 0.5)
                        PATTERN_ITEMS DERIVED(sharpness) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_voronoise)
{
    p->deltaX = saturated(p->deltaX);
    p->sharpness = 1 + 63 * r_square(r_square(1 - saturated(p->deltaY)));
}

APPLY(dc_voronoise)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    real light = 0, total = 0;
    for (int32_t i = 0; i < 25; i++) {
        int32_t column = i % 5 - 2, row = i / 5 - 2;
        vec3 cell = moved_by(each_floor(at), (real)column, (real)row);
        real distance = radius_of(minus(plus(cell, scaled(hash_pair(cell), p.deltaX)), at));
        if (distance < R(1.414)) {
            real share = r_powr(smooth_step(R(1.414), 0, distance), p.sharpness);
            light += share * hash_of_angle(R(419.2) * cell.x + R(371.9) * cell.y);
            total += share;
        }
    }
    return PATTERN_RESULT(p, w, place, grey(light / total));
}
