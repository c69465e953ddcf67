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
} Lineage;

/* NULL if the seed is not there. */
SeedUse *lineage_find(const Lineage *lineage, uint64_t seed);

/* Both replace what was known of a seed, and fail for want of memory. */
bool lineage_note(Lineage *lineage, SeedUse use);
bool lineage_note_all(Lineage *lineage, const Lineage *other);

void lineage_release(Lineage *lineage);
