/* JWildfire's channel mixer: curves that give each bin's mean colour another. */
#pragma once

#include "flame/jwildfire/envelope.h"

#include <stdbool.h>

typedef enum { MIXER_OFF, MIXER_BRIGHTNESS, MIXER_RGB, MIXER_FULL } MixerMode;

enum {
    MIXER_MAX_POINTS = 64,
    MIXER_RANGE = 25600 /* of a curve's numbers, which are hundredths of a byte */
};

typedef struct {
    Interpolation interpolation;
    int count;
    double x[MIXER_MAX_POINTS], y[MIXER_MAX_POINTS];
} MixerCurve;

typedef struct {
    MixerMode mode;
    MixerCurve curves[3][3]; /* [to][from]; the first one is also the brightness' */
} Mixer;

/* With the curves that change nothing. */
void mixer_reset(Mixer *mixer, MixerMode mode);
bool mixer_uses(const Mixer *mixer, int to, int from);

/* The curve at `size` even steps from 0 to MIXER_RANGE, in units of MIXER_RANGE. */
void mixer_tabulate(const MixerCurve *curve, float *table, int size);
