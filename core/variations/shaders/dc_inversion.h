/* Paints a glowing fractal of mirrorings, stretchings and inversions in a circle. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_inversion,
          CAST_PARAM(seed, 10000) PARAM(time, 0) CAST_PARAM(iterations, 50) PARAM(scaleX, 1.5)
          PARAM(scaleY, 1.5) PATTERN_ITEMS DERIVED(shift_x, shift_y, red, green, blue))

PREPARE(dc_inversion)
{
    vec3 phases = scaled(xyz(R(1.79), R(1.345), R(1.123)), R(2.1) + R(0.025) * p->time);
    vec3 tint = plus(each_sin(phases), grey(1));
    p->iterations = r_clamp(p->iterations, 0, 100);
    p->scaleX = r_clamp(p->scaleX, R(1.1), 3);
    p->scaleY = r_clamp(p->scaleY, R(1.1), 3);
    p->shift_x = r_sin(R(0.123) * p->time) - R(0.5);
    p->shift_y = r_atan(R(0.0567) * p->time) - R(0.5);
    p->red = tint.x / length_of(tint);
    p->green = tint.y / length_of(tint);
    p->blue = tint.z / length_of(tint);
}

APPLY(dc_inversion)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), at = place;
    real size = 0, least = 10000;
    for (int32_t i = 0; i < r_to_int(p.iterations); i++) {
        vec3 offset = plane_point(p.scaleX * r_abs(at.x) + p.shift_x, p.scaleY * at.y + p.shift_y);
        at = moved_by(scaled(offset, R(-0.81) / norm2(offset)), R(0.5), R(0.5));
        real cosine = r_cos(R(0.001) * at.y);
        at.x += r_sin(R(0.001) * at.x) / cosine;
        at.y += r_sin(R(0.001) * at.x) * cosine;
        size = radius_of(stretched(at, at));
        least = r_min(size, least);
    }
    real arch = 3 * least * (1 - least);
    real glow = -11 * size * size * (arch * r_square(arch * arch) + R(0.14));
    vec3 dark = xyz(r_exp(glow * p.red), r_exp(glow * p.green), r_exp(glow * p.blue));
    return PATTERN_RESULT(p, w, place, minus(grey(1), dark));
}
