/* The noise of a weighting field, as the kernels take it. For files that define REAL_IS_DOUBLE. */
#pragma once

#include "flame/fields.h"
#include "flame/flame.h"
#include "kernel/noise.h"

/* Without octaves if the field is not active. */
Noise noise_of(const Weighting *weighting);

/* Bounds on its values. */
Range noise_range(const Noise *noise);
