/* A kaleidoscope of bars. Each fold adds a glow, until the point lands in a bar along an axis. */
#pragma once

#include "variations/shared/pattern.h"

typedef struct {
    vec3 turn, factors;
    real folds, gain;
} KaleidoComplex;

KERNEL_FUNCTION KaleidoComplex kaleido_complex_setup(real time, real folds, real gain, vec3 factors)
{
    KaleidoComplex setup = {c_number(r_sin(time), r_cos(time)), factors, r_clamp(folds, 1, 50),
                            gain};
    return setup;
}

KERNEL_FUNCTION vec3 kaleido_complex_fade(real red, real green, real blue)
{
    return xyz(r_exp(-r_abs(red)), r_exp(-r_abs(green)), r_exp(-r_abs(blue)));
}

KERNEL_FUNCTION vec3 kaleido_complex_color(KaleidoComplex k, vec3 place)
{
    vec3 at = scaled(each_abs(place), 8), glow = grey(0);
    for (int32_t count = 0; (real)count <= k.folds; count++) {
        real fold = (real)count;
        real shift = r_is_odd(fold) ? R(9.5) : R(11.5);
        at = c_mul(c_number(r_abs(at.x - at.y) - shift, r_abs(at.x + at.y) - shift), k.turn);
        if (fold > 0 && r_min(r_abs(at.x), r_abs(at.y)) < R(0.51)) {
            glow = kaleido_complex_fade(at.x * at.x * at.y, at.x * at.y * at.y, r_min(at.x, at.y));
            break;
        }
        if (fold > 0) {
            vec3 s = scaled(xyz(at.x, at.y, at.x + at.y), 1 / fold);
            vec3 light = kaleido_complex_fade(s.x - 1 / s.x, s.y - 1 / s.y, s.z - 1 / s.z);
            glow = plus(glow, scaled(light, k.gain));
        }
        if (norm2(at) > R(1e7))
            break;
    }
    return each_cos(stretched(glow, k.factors));
}
