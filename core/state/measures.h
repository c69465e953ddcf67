/* What the rows and the counts of a histogram come to, in a render as in a state. */
#pragma once

#include "flame/flame.h"
#include "kernel/histogram.h"
#include "kernel/job.h"

/* The bins of the picture's first rows. */
static inline BinGrid grid_of_rows(const Flame *flame, int rows, uint32_t margin)
{
    uint32_t side = (uint32_t)flame->sampling.supersample;
    return (BinGrid){.width = (uint32_t)flame->camera.width * side + 2 * margin,
                     .height = (uint32_t)rows * side + 2 * margin};
}

static inline uint64_t samples_counted(SampleCounts counts)
{
    return counts.samples - counts.escapes;
}

/* The plain samples that would give the histogram its brightness. */
static inline double samples_worth(SampleCounts counts)
{
    return (double)(samples_counted(counts) - counts.aimed) + counts.aimed_worth;
}

/* The quality that these samples give the flame. */
static inline double samples_quality(SampleCounts counts, const Flame *flame)
{
    return (double)samples_counted(counts) / cuflame_flame_samples(flame, 1);
}
