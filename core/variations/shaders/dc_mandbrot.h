/* Paints a detail of the Mandelbrot set, seen through Kali's folds. Time zooms in further than
 * single precision reaches. By Jesus Sosa. */
#include "variations/shared/pattern_kaliset.h"

VARIATION(dc_mandbrot,
          CAST_PARAM(nIters, 250) CAST_PARAM(N, 8) PARAM(Complexity, 0.995) CAST_PARAM(seed, 10000)
          PARAM(time, 0) PARAM(zoom, 4) PARAM(red, 0.0314) PARAM(green, 0.02) PARAM(blue, 0.011)
          PATTERN_ITEMS DERIVED(cosine, sine, detail) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_mandbrot)
{
    real angle = p->time * R(10.0 / 65);
    p->nIters = r_clamp(p->nIters, 10, 1000);
    p->N = r_clamp(p->N, 2, 10);
    p->Complexity = saturated(p->Complexity);
    p->zoom *= 1 + 100 * r_fract(R(0.0001) * angle);
    p->red = saturated(p->red);
    p->green = saturated(p->green);
    p->blue = saturated(p->blue);
    p->cosine = r_cos(angle);
    p->sine = -r_sin(angle);
    p->detail = r_powr(R(1.5), R(-15.5) * (r_sin(R(0.1) * angle + 99) + 1));
}

/* A sum over the orbit of its sizes, or 0 if it does not escape. */
KERNEL_FUNCTION real dc_mandbrot_journey(vec3 start, real steps)
{
    vec3 at = start;
    real sum = 0;
    for (int32_t i = 0; i < r_to_int(steps); i++) {
        at = plus(c_square(at), start);
        sum += radius_of(at) + R(0.5);
        if (norm2(at) > 4)
            return sum;
    }
    return 0;
}

APPLY(dc_mandbrot)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    vec3 folded = kali_folded(scaled(place, p.zoom), p.N, c_number(p.cosine, p.sine), p.Complexity);
    vec3 start = moved_by(scaled(folded, p.detail), R(-1.002029), R(0.303864));
    vec3 phases = scaled(xyz(p.red, p.green, p.blue), dc_mandbrot_journey(start, p.nIters));
    return PATTERN_RESULT(p, w, place, minus(grey(1), each_sin(phases)));
}
