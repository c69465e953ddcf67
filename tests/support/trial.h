/* One use of one variation, run on chosen points by any of the CPU's loops. */
#pragma once

#include "cpu/loops.h"
#include "flame/flame.h"
#include "kernel/random.h"

/* The programs for one variation, in each stage and precision. Trials change only the numbers. */
typedef struct Rig Rig;

Rig *rig_new(const Variation *variation);
void rig_free(Rig *rig);
const Variation *rig_variation(const Rig *rig);

typedef struct {
    Rig *rig;
    VariationUse use;
    Formulas formulas;
} Trial;

/* With default parameters. */
Trial trial_new(Rig *rig, Stage stage, Formulas formulas);

/* Gives the weight, and about half of the parameters, other values of an ordinary size. */
void trial_vary(Trial *trial, Random *random);

/* Ordinary points that a float holds exactly, each with its own colour and random stream. */
void probes_scatter(Probe *probes, size_t count, Random *random);

/* Without any paint that the xform's palette gave it. */
uint32_t marks_by_variations(Probe probe);

/* Applies an xform that has a linear variation and then the trial's. The colour is followed
 * whether or not the variation declares that it needs it, and nothing else changes it. If the
 * variation refuses to make its table, the points stay as they are. */
void trial_run(const Trial *trial, const CpuLoops *loops, const Probe *before, Probe *after,
               size_t count);

/* Spells the trial out, ahead of the message of a failure. */
void trial_print(const Trial *trial);
