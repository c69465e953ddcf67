/* Waves whose strength along x differs from band to band. */
#pragma once

#include "variations/shared/noise.h"

/* In [0, 1], hashed from the band that `bands` is in. `drift` varies it within a band. */
KERNEL_FUNCTION real band_strength(real bands, real drift, real all_or_nothing)
{
    real band = r_floor(bands);
    real large = magnified_sine(band, band, 1 + R(0.001) * drift);
    real hash = large - r_trunc(large);
    real rounded = hash > R(0.5) ? 1 : 0;
    return all_or_nothing > 0 ? rounded : hash * hash;
}
