/* The instants that a picture is made of: one for a still, many under motion blur. */
#pragma once

#include "flame/flame.h"

/* All moments of a picture have one structure: as many xforms, a final one or none, and the same
 * uses in the same order. A moment may leave its palette empty, and then takes the nearest one. */
typedef struct {
    const Flame *flame;
    double weight; /* how much its hits count, in any unit */
} Moment;

/* The final xform comes after the others. */
static inline const Xform *flame_xform(const Flame *flame, int index)
{
    return index < flame->xform_count ? &flame->xforms[index] : flame->final;
}

static inline int flame_xforms_with_final(const Flame *flame)
{
    return flame->xform_count + (flame->final != NULL);
}
