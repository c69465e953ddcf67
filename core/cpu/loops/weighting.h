/* The stages of kernel/weighting.h, over a run of lanes. */
#pragma once

#include "cpu/loops/lanes.h"
#include "kernel/weighting.h"

/* What an xform's weighting field is at each lane's point. */
typedef struct ALIGNED(64) {
    real values[LANE_CAPACITY];
    uint32_t shifts[LANE_CAPACITY]; /* see level_shift */
} FieldSamples;

void TARGETED(sample_field)(const WeightingField *field, const Points *entered, Lanes *lanes,
                            FieldSamples *samples, size_t first, size_t count);

/* Does what `loop` would, with each lane's own parameters. */
void TARGETED(run_weighted_call)(VariationLoop *loop, const VariationCall *call,
                                 const real *constants, const FieldSamples *samples, Points *points,
                                 const Vectors *sum, Lanes *lanes, size_t first, size_t count);

/* The jitter and the colour. */
void TARGETED(leave_field)(const WeightingField *field, const FieldSamples *samples, Points *points,
                           size_t first, size_t count);
