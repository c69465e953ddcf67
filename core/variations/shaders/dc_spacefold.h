/* Paints a plaid, seen through 64 mirrorings that each turn, move and enlarge. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_spacefold, CAST_PARAM(randomize, 1000) PARAM(time, 0) PARAM(zoom, 2.5)
                        PATTERN_ITEMS DERIVED(turn_x, turn_y))

PREPARE(dc_spacefold)
{
    p->turn_x = R(1.03) * r_cos(p->time / 30);
    p->turn_y = R(1.03) * r_sin(p->time / 30);
}

APPLY(dc_spacefold)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    for (int32_t i = 0; i < 64; i++)
        at = moved_by(c_mul(each_abs(at), c_number(p.turn_x, p.turn_y)), R(-0.515), R(-0.515));
    real plaid = R(1.9) * r_powr(r_abs(r_sin(at.x) * r_sin(at.y)), R(0.3));
    vec3 turns = xyz(plaid + R(0.8), plaid + R(0.9), plaid / 2 + R(0.3));
    vec3 waves = each_cos(scaled(turns, R(6.28318)));
    return PATTERN_RESULT(p, w, place, each_lerp(waves, grey(1), R(0.5)));
}
