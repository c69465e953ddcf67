/* JWildfire's part in setting up the DevelopParams. develop/params.h explains the calls. */
#pragma once

#include "flame/flame.h"
#include "kernel/develop.h"

/* Both follow what all flames share. */
bool jwildfire_params_build(DevelopParams *params, const Flame *flame);
void jwildfire_params_set_tone(DevelopParams *params, const Flame *flame, const cuflame_tone *tone,
                               double samples);

/* A bin's light is its gain * log(1 + exposure * hits). */
double jwildfire_bin_gain(const Flame *flame, double brightness);
double jwildfire_exposure(const Flame *flame, double samples);
