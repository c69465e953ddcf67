/* Blends the xforms and the settings of aligned keys. */
#pragma once

#include "animation/mix.h"
#include "flame/flame.h"

typedef struct {
    bool on;
    double phase; /* 0 to 1 over a loop */
} Spin;

/* A flame with the structure of the keys, and without colours, tone curves or motions. NULL for
 * want of memory. `keys` is fit for OF_KEYS. */
Flame *blend_flames(Flame *const *keys, const Mix *mix, Spin spin);
