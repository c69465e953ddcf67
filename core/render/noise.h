/* Estimates a picture's noise from how much it changes as samples are added. */
#pragma once

#include "render/render.h"

/* A measurement needs this many times the samples of the one before. */
#define NOISE_LEAST_GROWTH 1.25

typedef struct {
    cuflame_image *before, *now;
    uint64_t samples; /* in `before`; 0 until it is developed */
    double level;     /* at those samples, or -1 */
} NoiseMeter;

/* It must be released even if this fails. */
bool noise_start(NoiseMeter *meter, const Render *render, cuflame_error *error);
void noise_release(NoiseMeter *meter);

/* Develops the render, unless it has grown too little. The second development gives a level. */
bool noise_measure(NoiseMeter *meter, Render *render, cuflame_error *error);

/* The latest level, carried forward to the render's samples; -1 if there is none. */
double noise_level(const NoiseMeter *meter, const Render *render);

/* How many samples in all a level seems to need; infinity while there is no estimate. */
double noise_samples_for(const NoiseMeter *meter, double level);
