/* Paints white discharges, where an orbit of Kali's folds in space shrinks suddenly.
 * By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_tesla, CAST_PARAM(levels, 20) PARAM(style, 10) CAST_PARAM(seed, 10000) PARAM(time, 0)
                    PARAM(zoom, 4) PATTERN_ITEMS DERIVED(sharpness, growth, shift_y, fading, gain))

PREPARE(dc_tesla)
{
    p->levels = r_clamp(p->levels, 1, 25);
    p->sharpness = 20 + R(0.03) * r_log(R(1e-6) + r_fract(4500 * r_sin(10 * p->time)));
    p->growth = r_powr(2, r_abs(r_sin(p->time / 8)));
    p->shift_y = R(0.23456) * r_abs(r_sin(p->time));
    p->fading = r_exp(-1 / r_clamp(p->style, 5, 100));
    /* Six over the sum of the steps' squared shares. */
    p->gain = 6 * (1 - r_square(p->fading)) / (1 - r_powr(p->fading, 2 * p->levels));
}

APPLY(dc_tesla)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = xyz(p.zoom * place.x, p.zoom * place.y, 1);
    real sum = R(1.5), share = 1;
    for (int32_t i = 1; i < r_to_int(p.levels); i++) {
        real before = dot(at, at);
        at = minus(scaled(each_abs(at), p.growth / before), xyz(R(0.9), p.shift_y, 1));
        share *= p.fading;
        sum += share * r_exp(-p.sharpness * r_powr(dot(at, at) / before, R(1.2)));
    }
    return PATTERN_RESULT(p, w, place, grey(p.gain * sum - 2));
}
