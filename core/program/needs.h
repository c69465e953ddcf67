/* Which stages of the step a picture needs, so that it pays for no others. */
#pragma once

#include "kernel/program.h"
#include "program/moment.h"

/* All but NEEDS_FAINT, which follows from the hit tables. */
uint32_t needs_of(const Moment *moments, int count);

/* Under motion blur a use may have weight in another moment. */
static inline bool use_has_weight(const VariationUse *use, uint32_t needs)
{
    return use->weight != 0 || (needs & NEEDS_MOTION);
}

/* Those of all variations that have weight. */
unsigned flame_traits(const Flame *flame, uint32_t needs);

/* Never COLORING_USUAL. `index` counts the final xforms too. */
Coloring coloring_of(const Flame *flame, int index);
