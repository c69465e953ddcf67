/* Paints rainbow stripes that run between a hundred random poles, mirrored left and right.
 * By Jesus Sosa, after skaplun and diviaki. */
#include "variations/shared/pattern.h"

VARIATION(dc_gabornoise, CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 20) PATTERN_ITEMS TABLE)

#ifdef TABULATING
TABULATE(dc_gabornoise)
{
    for (int i = 0; i < 100; i++) {
        vec3 hash = each_fract(scaled(each_sin(xyz(63.31 * i, 395.467 * i, i)), 43141.59265));
        vec3 pole = minus(scaled(hash, 60), grey(30));
        real drift = (pole.x + pole.y) * r_cos(pole.z / 100 * p->time);
        table_add(table, 33 * pole.y + drift);
        table_add(table, 11 * pole.x + drift);
    }
}
#endif

APPLY(dc_gabornoise)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, 45 * r_clamp(p.zoom, 1, 100));
    const float *poles = TABLE_OF(p, w);
    real winding = 0;
    for (int32_t i = 0; i < r_to_int(p.table_size); i += 2)
        winding += rough_angle(r_abs(at.x) - (real)poles[i], at.y - (real)poles[i + 1]);
    return PATTERN_RESULT(p, w, place, rainbow_color(winding));
}
