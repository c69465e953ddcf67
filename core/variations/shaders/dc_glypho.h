/* Paints the contours of three rings of ten blobs, which turn against each other. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_glypho, PARAM(zoom, 7) CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(f1, 0.115)
                     PARAM(f2, 0.75) PARAM(f3, 1.5) PATTERN_ITEMS DERIVED(spin))

PREPARE(dc_glypho)
{
    p->zoom = r_clamp(p->zoom, R(0.1), 50);
    p->spin = reduced_angle(R(0.3) * p->time);
}

APPLY(dc_glypho)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1), tenth = polar(1, TAU / 10, 0);
    real height = 0;
    for (int32_t ring = 0; ring < 3; ring++) {
        real scale = 1 + R(0.5) * (real)ring, spin = ring == 1 ? -p.spin : p.spin;
        vec3 at = scaled(place, scale * p.zoom);
        vec3 blob = polar(R(0.4), R(0.0001) + scale * (PI / 10) + spin, 0);
        for (int32_t i = 0; i < 10; i++) {
            height += smooth_step(p.f1 * scale, 0, radius_of(plus(at, blob)));
            blob = c_mul(blob, tenth);
        }
    }
    return PATTERN_RESULT(p, w, place, grey(hard_step(p.f2, r_fract(p.f3 * p.f3 * height))));
}
