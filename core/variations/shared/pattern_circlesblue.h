/* Soft blue and green bubbles that rise with time. They are listed in a table. */
#pragma once

#include "variations/shared/pattern.h"

enum { BLUE_BUBBLE_NUMBERS = 7 }; /* x, y, the radii of core and rim, red, green, blue */

#ifdef TABULATING
KERNEL_FUNCTION void tabulate_blue_bubbles(Table *table, real asked_time, real asked_radius,
                                           real count)
{
    real time = r_clamp(asked_time, 1, 1000);
    for (int i = 0; i < r_clamp(count, 1, 100); i++) {
        real phase = (r_tan(6 * i + 1) + 1) / 2, lane = r_cos(3.55 * i + 4.1);
        real haste = r_pow((r_cos(2.4 * i + 5) + 1) / 2, 4);
        real radius = saturated(asked_radius) + 0.12 * r_sin(i) + 0.08;
        real risen = r_fract(phase + time / 50 * (0.2 + 0.8 * haste));
        real greenness = (r_sin(i * r_sin(0.03 * time * lane) + 1.9) + 1) / 2;
        vec3 color = scaled(each_lerp(xyz(0.1, 0.2, 0.8), xyz(0.2, 0.8, 0.6), greenness),
                            0.3 * (1 - r_cos(lane * time)));
        table_add(table, lane + r_sin(time / 15 + phase + haste));
        table_add(table, (1 + radius) * (2 * risen - 1));
        table_add(table, radius * (0.65 + 0.2 * r_sin(lane * time)));
        table_add(table, radius);
        table_add(table, color.x);
        table_add(table, color.y);
        table_add(table, color.z);
    }
}
#endif

KERNEL_FUNCTION vec3 blue_bubbles_color(const float *table, real table_size, vec3 at)
{
    vec3 sum = grey(0);
    for (int32_t i = 0; i < r_to_int(table_size); i += BLUE_BUBBLE_NUMBERS) {
        const float *bubble = table + i;
        real distance = r_hypot(at.x - (real)bubble[0], at.y - (real)bubble[1]);
        real cover = smooth_step((real)bubble[3], (real)bubble[2], distance);
        sum = plus(sum, scaled(xyz((real)bubble[4], (real)bubble[5], (real)bubble[6]), cover));
    }
    return sum;
}
