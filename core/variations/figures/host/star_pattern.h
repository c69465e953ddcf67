/* Islamic star patterns: a motif in each tile of a patch of a tiling, drawn in one of six styles.
 * The methods are those of Craig Kaplan's "Computer generated Islamic star patterns". */
#pragma once

#include "variations/figures/host/star_settings.h"
#include "variations/resource.h"

/* Adds the rows that figures/taprats.h draws, for a StarPattern. */
void star_pattern_grow(const void *settings, Table *table);
