/* Fits a picture's palettes, and its opacities times its moments' weights, into the two small
 * tables that a hit's tint indexes. */
#pragma once

#include "kernel/histogram.h"
#include "program/moment.h"

typedef struct {
    /* The shades hold `palettes` palettes, one for each equal run of the moments. */
    int palettes, moments;
    double shade_scale; /* from a colour to a place in one of them */
    bool dithered;
    double per_weight;                /* brings the mean weight of the moments to 1 */
    double visibilities[LEVEL_COUNT]; /* ascending, from `first_level` on */
    int first_level, level_count;
    double faint; /* the mean visibility of the faint levels, or 0 if there are none */
} TintPlan;

/* Fails for want of memory. */
bool tints_build(const Moment *moments, int count, TintPlan *plan, Tints *tints);

int tints_first_shade(const TintPlan *plan, int moment);
int tints_shades_in_palette(const TintPlan *plan);

/* As in CuFlameXform: the first tint of the nearest level, -1, or the chance of a faint hit. */
double tints_for_xform(const TintPlan *plan, const Moment *moment, const Xform *xform);
