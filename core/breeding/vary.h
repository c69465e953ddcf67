/* Mutation by a given strength, in given aspects of a flame alone. */
#pragma once

#include "breeding/generate.h"

typedef struct {
    double strength;  /* above 0 and up to 1 */
    unsigned aspects; /* bits of cuflame_mutation */
} Licence;

/* The aspects that make a flame's shape. */
enum {
    SHAPE_ASPECTS = CUFLAME_MUTATE_AFFINES | CUFLAME_MUTATE_VARIATIONS | CUFLAME_MUTATE_PARAMETERS |
                    CUFLAME_MUTATE_WEIGHTS | CUFLAME_MUTATE_STRUCTURE
};

/* Checks the licence, and takes from it the aspects of which this parent has nothing to change.
 * Fails if none is left. */
bool licence_narrow(Licence *licence, const Flame *parent, cuflame_error *error);

/* A child that nobody has looked at yet, under a licence that was narrowed to its parent. Its
 * palette may move toward `other`. NULL for want of memory. */
Flame *vary_flame(const Flame *parent, Licence licence, const Palette *other,
                  BreedContext *context);
