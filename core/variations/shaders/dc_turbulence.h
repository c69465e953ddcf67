/* Paints the net of light on the floor of a pool. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_turbulence,
          CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 8) CAST_PARAM(level, 3) PATTERN_ITEMS)

PREPARE(dc_turbulence)
{
    p->time = r_clamp(p->time, 1, 1000);
    p->level = r_clamp(p->level, 1, 5);
}

APPLY(dc_turbulence)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), start = moved_by(scaled(place, p.zoom), -20, -20);
    vec3 at = start;
    real sum = 1;
    for (int32_t level = 1; level <= r_to_int(p.level); level++) {
        real t = p.time * (1 - 3 / (real)level);
        at = moved_by(start, r_cos(t - at.x) + r_sin(t + at.y), r_sin(t - at.y) + r_cos(t + at.x));
        sum += 20 / r_hypot(start.x / r_sin(at.x + t), start.y / r_cos(at.y + t));
    }
    return PATTERN_RESULT(p, w, place, grey(r_square(r_square(R(1.5) - r_sqrt(sum / p.level)))));
}
