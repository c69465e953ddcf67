/* Paints a white Sierpinski carpet. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_menger, PARAM(zoom, 1) CAST_PARAM(level, 3) PATTERN_ITEMS)

APPLY(dc_menger)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = each_abs(scaled(place, R(0.65) * p.zoom));
    /* Positive outside the carpet, and in each hole. */
    real beyond = r_max(at.x, at.y) - R(0.5);
    for (int32_t level = 0; level < r_to_int(r_clamp(p.level, 1, 5)); level++) {
        vec3 offset = each_abs(from_cell_middle(at));
        beyond = r_max(r_min(offset.x, offset.y) - R(1.0 / 3), beyond);
        at = scaled(at, 3);
    }
    return PATTERN_RESULT(p, w, place, grey(beyond > 0 ? R(0) : R(1)));
}
