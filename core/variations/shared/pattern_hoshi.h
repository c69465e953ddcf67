/* Stars of coloured rays: the plane is folded, enlarged and turned again and again, and the angle
 * that is left gives the hue. The table holds each turn as a complex number. */
#pragma once

#include "variations/shared/pattern.h"

#ifdef TABULATING
KERNEL_FUNCTION void tabulate_hoshi_turns(Table *table, real time, real steps)
{
    for (int step = (int)r_clamp(steps, 1, 60); step > 0; step--) {
        real swing = 0.4999 * r_sin(0.0005 * time + 0.5000001 * step);
        real angle = 3.14159 / (0.6 + swing + 10 / time + r_sin(time) / 100);
        table_add(table, r_cos(angle));
        table_add(table, r_sin(angle));
    }
}
#endif

KERNEL_FUNCTION vec3 hoshi_color(const float *turns, real table_size, real time, real scale,
                                 real translate, vec3 place)
{
    real growth = r_clamp(scale, 1, 5), shift = r_clamp(translate, 0, 5) + growth / 2;
    vec3 start = scaled(place, R(0.182));
    vec3 at = plane_point(r_abs(floor_mod(start.x, 4) - 2), r_abs(floor_mod(start.y, 4) - 2));
    for (int32_t i = 0; i < r_to_int(table_size); i += 2) {
        at = moved_by(scaled(each_abs(moved_by(at, R(0.5), R(0.5))), growth), -shift, -shift);
        at = c_mul(at, c_number((real)turns[i], (real)turns[i + 1]));
    }
    real angle = start.y * start.y + rough_angle(at.y, at.x) + R(0.02) * time;
    real seam = smooth_step(R(-0.1), R(0.8), 900 * floor_mod(R(0.4) * angle, R(0.25)));
    real hue = (r_floor(4 * angle) / 8 + 100 * seam + R(0.607)) / 3;
    return scaled(hue_color(hue), smooth_step(-3, 3, radius_of(at)));
}
