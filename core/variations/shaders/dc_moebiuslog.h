/* Paints shaded squares, wound into spirals by a Moebius map and a logarithm. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_moebiuslog, PARAM(zoom, 7) CAST_PARAM(seed, 10000) PARAM(time, 0) CAST_PARAM(Log, 1)
                         CAST_PARAM(Moebius, 1) PARAM(scale, 5) PARAM(angle, 5) PATTERN_ITEMS)

PREPARE(dc_moebiuslog)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->scale = r_clamp(p->scale, 1, 10);
    p->angle = r_clamp(p->angle, 1, 10);
}

APPLY(dc_moebiuslog)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), at = scaled(place, p.zoom);
    if (p.Moebius >= 1)
        at = c_conj(c_div(c_shift(at, 1), c_shift(at, R(-0.5))));
    if (p.Log >= 1) {
        at = moved_by(at, R(0.5), R(0.5));
        real outward = r_log(norm2(at)) / 4, turns = rough_angle(at.y, at.x) * R(1 / 6.3);
        at = plane_point(p.angle * turns + outward, turns - outward);
    }
    return PATTERN_RESULT(p, w, place, grey(radius_of(each_fract(scaled(at, p.scale)))));
}
