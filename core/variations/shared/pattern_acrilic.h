/* Marbled paint: the plane is sheared by ever finer waves, and further for each colour channel. */
#pragma once

#include "variations/shared/pattern.h"

typedef struct {
    real steps;
    vec3 frequency, banding; /* for x and y */
    vec3 x_phases, y_phases; /* for red, green and blue */
    vec3 factors;
} Acrilic;

/* Each pair of parameters is for x and y. */
KERNEL_FUNCTION vec3 acrilic_pair(real x, real y)
{
    return plane_point(r_clamp(x, 1, 100), r_clamp(y, 1, 100));
}

KERNEL_FUNCTION Acrilic acrilic_setup(real time, real steps, vec3 frequency, vec3 period,
                                      vec3 banding, vec3 factors)
{
    vec3 now = grey(reduced_angle(time)), channels = xyz(0, 1, 2);
    Acrilic setup = {r_clamp(steps, 3, 100),
                     frequency,
                     banding,
                     plus(now, each_cos(plus(channels, grey(time / period.x)))),
                     plus(now, each_sin(plus(channels, grey(time / period.y)))),
                     factors};
    return setup;
}

KERNEL_FUNCTION vec3 acrilic_cycled(vec3 v, real last)
{
    return xyz(v.y, v.z, last);
}

KERNEL_FUNCTION vec3 acrilic_color(Acrilic a, vec3 at)
{
    vec3 bands = grey(0);
    for (int32_t channel = 0; channel < 3; channel++) {
        for (int32_t count = 1; (real)count < a.steps; count++) {
            real wave = (real)count;
            real height = R(0.1) / (wave + (real)channel);
            at.x += height * r_sin(wave * a.frequency.x * at.y + a.x_phases.x);
            at.y += height * r_cos(wave * a.frequency.y * at.x + a.y_phases.x);
        }
        bands = acrilic_cycled(bands,
                               r_sin(a.banding.x * at.x * at.x) + r_sin(a.banding.y * at.y * at.y));
        a.x_phases = acrilic_cycled(a.x_phases, 0);
        a.y_phases = acrilic_cycled(a.y_phases, 0);
    }
    return each_cos(stretched(bands, a.factors));
}
