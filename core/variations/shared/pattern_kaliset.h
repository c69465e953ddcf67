/* Kali's fractals: a point is inverted in a circle, turned, enlarged and moved, again and again. */
#pragma once

#include "variations/shared/pattern.h"

typedef struct {
    real steps, limit; /* a point is inverted if its squared radius exceeds the limit */
    vec3 turn, shift, frequencies;
} Kaliset;

/* Returns the squared radius, or if that was too large the factor that has brought the point in. */
KERNEL_FUNCTION real kaliset_step(Kaliset k, vec3 *at)
{
    real size = norm2(*at), factor = size > k.limit ? k.limit / size : 1;
    *at = plus(c_mul(scaled(*at, factor), k.turn), k.shift);
    return size > k.limit ? factor : size;
}

KERNEL_FUNCTION Kaliset kaliset_setup(real asked_time, real steps, real shift_x, real shift_y)
{
    real time = r_clamp(asked_time, 1, 1000);
    vec3 turn = c_number(r_cos(time * R(7.2 / 603)), r_sin(time * R(7.2 / 407.4)));
    Kaliset setup = {r_clamp(steps, 1, 100), 1, scaled(turn, 1 + time / 184),
                     plane_point(r_clamp(shift_x, -5, 5), r_clamp(shift_y, -5, 5)),
                     xyz(R(0.5), 1, 2)};
    return setup;
}

/* By a fading sum of the orbit's sizes. */
KERNEL_FUNCTION vec3 kaliset_color(Kaliset k, vec3 at)
{
    real sum = 0;
    for (int32_t i = 0; i < r_to_int(k.steps); i++)
        sum = R(0.99) * sum + kaliset_step(k, &at);
    return each_cos(scaled(k.frequencies, sum));
}

KERNEL_FUNCTION Kaliset kaliset2_setup(real time, real steps, real limit, real turns, real growth,
                                       vec3 factors)
{
    Kaliset k;
    k.steps = r_clamp(steps, 1, 100);
    k.limit = r_clamp(limit, R(0.1), 10);
    k.turn = polar(2 + 5 * r_clamp(growth, -1, 1), R(6.283185307) * r_clamp(turns, -1, 1), 0);
    k.shift = plane_point(0, 2 + 2 * r_sin(R(0.03) * r_clamp(time, 1, 1000)));
    k.frequencies = scaled(factors, 500 / (k.steps * k.limit));
    return k;
}

/* By the largest of the orbit's sizes. */
KERNEL_FUNCTION vec3 kaliset2_color(Kaliset k, vec3 at)
{
    real largest = 0;
    for (int32_t i = 0; i < r_to_int(k.steps); i++)
        largest = r_max(kaliset_step(k, &at), largest);
    return each_cos(scaled(k.frequencies, largest * largest));
}

/* The form that mirrors in both axes and always inverts. Its shift shrinks at each step. */
KERNEL_FUNCTION vec3 kali_folded(vec3 at, real steps, vec3 turn, real shrinking)
{
    real shift = R(0.5);
    for (int32_t i = 0; i < r_to_int(steps); i++) {
        at = c_mul(moved_by(scaled(each_abs(at), 1 / norm2(at)), -shift, -shift), turn);
        shift *= shrinking;
    }
    return at;
}
