/* Which random numbers a histogram holds, so that none are added to it twice. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t seed;
    uint64_t jobs; /* those numbered below this are used up */
} SeedUse;

/* Start it from zero. */
typedef struct {
    SeedUse *uses; /* oldest first, each seed once */
    uint32_t count;
} UsedSeeds;

/* NULL if the seed is not there. */
SeedUse *used_seeds_find(const UsedSeeds *used_seeds, uint64_t seed);

/* Both replace what was known of a seed, and fail for want of memory. */
bool used_seeds_note(UsedSeeds *used_seeds, SeedUse use);
bool used_seeds_note_all(UsedSeeds *used_seeds, const UsedSeeds *other);

void used_seeds_release(UsedSeeds *used_seeds);
