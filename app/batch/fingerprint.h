/* Short numbers that stand for flames. */
#pragma once

#include "support.h"

/* Of all but the quality, which a long render changes as it goes. */
uint64_t fingerprint_of_flame(const cuflame_flame *flame);

uint64_t fingerprint_of_pair(uint64_t first, uint64_t second);

/* Of a flame before and after the options have changed it. */
typedef struct {
    uint64_t as_read, as_rendered;
} Fingerprints;

/* Whether they share one: what was rendered is read back from a state or a PNG. */
bool fingerprints_meet(Fingerprints a, Fingerprints b);
