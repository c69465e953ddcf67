/* Paints squares hinged at their corners, which open and close with time. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_cairotiles, PARAM(zoom, 7) CAST_PARAM(seed, 10000) PARAM(time, 0)
                         PATTERN_ITEMS DERIVED(is_negative, grey_side, turn_x, turn_y))

PREPARE(dc_cairotiles)
{
    real half_turns = floor_mod(p->time / 5, 2), angle = PI * half_turns;
    real spacing = r_lerp(1, SQRT2, r_abs(r_sin(2 * angle)));
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->is_negative = r_fract(half_turns + R(0.25)) > R(0.5) ? 1 : 0;
    p->grey_side = r_sign(r_fract(half_turns) - R(0.5));
    p->turn_x = spacing * r_cos(angle);
    p->turn_y = -spacing * r_sin(angle);
}

APPLY(dc_cairotiles)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    vec3 at = moved_by(scaled(place, p.zoom), -p.is_negative / 2, -p.is_negative / 2);
    vec3 cell = each_floor(at);
    vec3 mirrors = plane_point(r_is_odd(cell.x) ? 1 : -1, r_is_odd(cell.y) ? 1 : -1);
    vec3 offset = each_abs(c_mul(stretched(from_cell_middle(at), mirrors),
                                 c_number(p.turn_x, p.turn_y)));
    real blur = R(0.00075) * p.zoom;
    real light = r_abs(p.is_negative -
                       smooth_step(-blur, blur, r_max(offset.x, offset.y) - R(0.5)));
    /* Half of the dark tiles are grey. */
    real side = r_lerp(-mirrors.x * mirrors.y, p.grey_side * (offset.x - offset.y), p.is_negative);
    light = light < R(0.5) && side > 0 ? R(0.4) : light;
    return PATTERN_RESULT(p, w, place, grey(r_powr(light, R(1 / 2.2))));
}
