/* The options that say which random flames or which mutants a brood is to have. */
#pragma once

#include "brood.h"
#include "options.h"

/* Start both from zero. */
typedef struct {
    const char *recipes;
    cuflame_backdrop backdrop;
} RandomWishes;

typedef struct {
    double strength;
    unsigned aspects;
} MutationWishes;

extern const Option RANDOM_OPTIONS[], MUTATION_OPTIONS[];

/* Ends the program if one of them is given for flames with another number of parents. */
void wishes_check(const RandomWishes *random, const MutationWishes *mutation, int parents_each,
                  const Command *command);

/* Into a plan that has its overrides. */
void wishes_apply(const RandomWishes *random, const MutationWishes *mutation, BroodPlan *plan);
