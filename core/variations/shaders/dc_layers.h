/* Paints nested spheres of white lace from within, the further the dimmer. By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_layers, CAST_PARAM(N, 8) PARAM(Amplitude, 0.995) CAST_PARAM(seed, 10000) PARAM(time, 0)
                     PARAM(zoom, 8) PATTERN_ITEMS DERIVED(cosine, sine, drift))

PREPARE(dc_layers)
{
    real pitch = PI * r_clamp(p->Amplitude, 0, 10);
    p->N = r_clamp(p->N, 1, 7); /* the eighth is black */
    p->cosine = r_cos(pitch);
    p->sine = r_sin(pitch);
    p->drift = reduced_angle(R(0.52) * p->time);
}

APPLY(dc_layers)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), pitch = c_number(p.cosine, p.sine);
    vec3 ray = pitched_and_yawed(xyz(p.zoom * place.x, p.zoom * place.y, 1), pitch,
                                 c_square(pitch));
    real light = 0, spacing = 4 / length_of(ray);
    for (int32_t sphere = 1; sphere <= r_to_int(p.N); sphere++) {
        vec3 at = scaled(ray, spacing * (real)sphere);
        real lace = r_abs(r_sin(at.x + p.drift) * r_cos(at.y) - r_sin(at.z));
        light = r_max(smooth_step(R(0.25), R(0.2), lace) * (1 - (real)sphere / 8), light);
    }
    return PATTERN_RESULT(p, w, place, grey(light));
}
