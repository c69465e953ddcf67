/* Fits a picture's palettes, and its opacities times its moments' weights, into the two small
 * tables that a hit's colour code indexes. */
#pragma once

#include "kernel/histogram.h"
#include "program/moment.h"

typedef struct {
    /* The entries hold `palettes` palettes, one for each equal run of the moments. */
    int palettes, moments;
    double entry_scale; /* from a colour to a place in one of them */
    bool dithered;
    double per_weight;                 /* brings the mean weight of the moments to 1 */
    double visibilities[WEIGHT_COUNT]; /* ascending, from `first_weight` on */
    int first_weight, weight_count;
    double faint; /* the mean visibility of the faint weights, or 0 if there are none */
    bool is_jwildfires;
    double paint_scale; /* from a level to steps of a painted colour code; 0 if hits have none */
} HitPlan;

/* Fails for want of memory. */
bool hit_tables_build(const Moment *moments, int count, uint32_t needs, HitPlan *plan,
                      HitTables *hit_tables);

int hit_plan_first_entry(const HitPlan *plan, int moment);
int hit_plan_palette_size(const HitPlan *plan);

/* The two numbers of a kernel's Opacity. */
typedef struct {
    int code;
    double chance;
} HitOpacity;

/* With the nearest weight that the tables have. */
HitOpacity hit_plan_opacity(const HitPlan *plan, const Moment *moment, const Xform *xform);

/* A moment may leave its palette empty. */
const Palette *nearest_palette(const Moment *moments, int count, int wanted);
