/* Short numbers that stand for flames. */
#pragma once

#include "cuflame.h"

/* Of all but the quality, which a long render changes as it goes. */
uint64_t fingerprint_of_flame(const cuflame_flame *flame);

uint64_t fingerprint_of_pair(uint64_t first, uint64_t second);
