/* Paints Samuel Monnier's Ducks fractal, an orbit of mirrored logarithms, in flat colours.
 * By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_ducks, CAST_PARAM(seed, 10000) PARAM(time, 10) PARAM(zoom, 1)
                    PATTERN_ITEMS DERIVED(shift_x, shift_y))

PREPARE(dc_ducks)
{
    p->shift_x = R(0.1) * (r_sin(p->time * R(10.0 / 65)) - 1);
    p->shift_y = R(0.1) * r_cos(p->time * R(6.0 / 65)) - R(1.2);
}

APPLY(dc_ducks)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), at = scaled(place, p.zoom);
    real sum = 0;
    for (int32_t i = 0; i < 50; i++) {
        at = plane_point(R(0.5) * r_log(norm2(at)) + p.shift_x,
                         rough_angle(r_abs(at.y), at.x) + p.shift_y);
        sum += radius_of(at);
    }
    real angle = 6 / LN2 * r_log(r_log(R(0.05) * sum) * (1 / LN2)), behind = angle - R(0.7);
    vec3 color = xyz(R(0.7) + R(0.7) * r_cos(behind), R(0.1) + R(0.7) * r_sin(angle),
                     R(0.1) + R(0.5) * r_sin(behind));
    vec3 steps = each_floor(plus(scaled(color, R(1.1)), grey(R(0.5))));
    return PATTERN_RESULT(p, w, place, scaled(steps, R(1 / 1.1)));
}
