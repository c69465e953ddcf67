/* Tatyana Zabanova's blurs along circles. */
#pragma once

#include "variations/shared/complex.h"
#include "variations/shared/noise.h"

/* The shader writers' hash with its sign kept, in (-1, 1). */
KERNEL_FUNCTION real circular_hash(real phase)
{
    return r_fmod(magnified_sine(0, 0, phase), 1);
}

/* Turned by a sum of chance and the hash of `phase`. */
KERNEL_FUNCTION vec3 circular_blur(Walker *w, vec3 v, real phase, real degrees, real weight)
{
    return c_result(w, turned(v, degrees * (PI / 90) * (random01(w) + circular_hash(phase) - 1)),
                    weight);
}
