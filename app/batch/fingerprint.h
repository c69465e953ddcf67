/* Short numbers that stand for flames. */
#pragma once

#include "cuflame.h"
#include "variant.h"

/* Of all but the quality, which a long render changes as it goes. */
uint64_t fingerprint_of_flame(const cuflame_flame *flame);

uint64_t fingerprint_of_pair(uint64_t first, uint64_t second);

/* Of what makes a flame another, unlike the options for size and tone. 0 if there is nothing. */
uint64_t fingerprint_of_changes(const Amendments *amendments, const Variant *variant);

/* That of a flame after these changes. */
uint64_t fingerprint_after(uint64_t flame, uint64_t changes);
