/* Blends affine maps while they spin. */
#pragma once

#include "animation/mix.h"
#include "flame/flame.h"

typedef struct {
    Affine maps[MIX_MAX_KEYS];
    bool spins[MIX_MAX_KEYS];
    double turn; /* radians, by which the axes of those that spin have turned */
} AffineKeys;

/* With `log`, each axis turns and grows at an even rate. Without, its tip moves in a line. */
Affine blend_affine(const AffineKeys *keys, const Mix *mix, bool log);
