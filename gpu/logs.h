/* The logs of a render's hits: their room in the workspace, and their way into the histogram. */
#pragma once

#include "gpu.h"
#include "layout.h"

/* What lasts through a render. */
typedef struct {
    Bin *bins;
    const HitTables *hit_tables;
    HitKind hit_kind;
    uint32_t *tallies; /* one for each tile, and zero between passes */
    SumTask *tasks;    /* room for logs_task_count */
} Summing;

/* They are empty between the calls of `work`, so that developing can have the workspace. */
typedef struct {
    Gpu *gpu;
    const Layout *layout;
    Summing summing;
    uint32_t launch_steps; /* the most that a launch may plot */
    Log by_zone;           /* which the teams write */

    /* Where zones are split, several launches fill this one before it is summed. */
    Log by_tile;
    uint32_t launches, chunks, records; /* that it holds */
} Logs;

uint32_t logs_task_count(const GpuTraits *card, const Layout *layout);

/* The bytes that serve this many samples well. */
uint64_t logs_size(const Layout *layout, uint64_t samples);

/* The workspace must have the size for one sample, at least. */
Logs logs_in(Buffer workspace, Gpu *gpu, const Layout *layout, Summing summing);

/* Takes over what a launch of so many plotted steps wrote into `by_zone`. After the last, all hits
 * are on their way into the histogram. */
bool logs_take(Logs *logs, uint32_t steps, bool is_last, cuflame_error *error);
