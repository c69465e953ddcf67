/* Paints rainbow bands, seen through Kali's folds. By Jesus Sosa. */
#include "variations/shared/pattern_kaliset.h"

VARIATION(dc_rotations, CAST_PARAM(levels, 20) CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 4)
                        PATTERN_ITEMS DERIVED(cosine, sine, spin, hue))

PREPARE(dc_rotations)
{
    p->levels = r_clamp(p->levels, 1, 50);
    p->cosine = r_cos(R(0.1) * p->time);
    p->sine = r_sin(R(0.1) * p->time);
    p->spin = reduced_angle(p->time);
    p->hue = r_fract(R(0.4) * p->time);
}

APPLY(dc_rotations)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    vec3 at = kali_folded(scaled(place, p.zoom), p.levels, c_number(p.cosine, p.sine), R(0.955));
    vec3 hue = hue_color(p.hue + R(0.1) * turned(at, -(p.spin + R(0.05) * at.x)).y);
    return PATTERN_RESULT(p, w, place,
                          xyz(smooth_ramp(hue.x), smooth_ramp(hue.y), smooth_ramp(hue.z)));
}
