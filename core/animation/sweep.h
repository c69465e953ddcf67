/* Sweeps: numbers of the keys that move over the film. */
#pragma once

#include "animation/shutter.h"
#include "flame/flame.h"

typedef struct {
    cuflame_number number; /* as the first key has it */
    double from, to;
    bool returns;
    double start, end; /* frames */
} Sweep;

typedef struct {
    Sweep *items;
    int count;
} Sweeps;

/* As cuflame_animation_add_sweep. `sweep` lacks its number. */
bool sweeps_add(Sweeps *sweeps, const char *path, Sweep sweep, Flame *const *keys, int key_count,
                cuflame_error *error);
void sweeps_release(Sweeps *sweeps);

bool sweeps_apply(const Sweeps *sweeps, Flame *key, Instant instant, cuflame_error *error);

bool sweeps_have(const Sweeps *sweeps, const char *path);

/* Whether any moves or recolours the points while this frame's shutter is open. */
bool sweeps_blur(const Sweeps *sweeps, double frame);
