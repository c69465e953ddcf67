/* The families of random flames. Xforms drawn with no plan mostly give a haze, so each recipe keeps
 * to constructions that flame artists know, and leaves their numbers to chance. */
#pragma once

#include "breeding/sketch.h"

typedef struct {
    Construction *construct;
    const char *name, *summary;
    double bar; /* the merit that a good one has */
    double paper_chance;
    bool takes_symmetry; /* unless its xforms would blur what the recipe builds */
} Recipe;

/* Successive seeds take the recipes in turn, and in each round the next construction. One flame
 * stays with its construction, or those that score easily would crowd out the rest. */
typedef struct {
    const Recipe *recipe; /* NULL after a failure */
    uint64_t round;
} Turn;

/* Of the recipes named between commas, or for NULL of all that go with the options, the one whose
 * turn the seed makes it. Fails if a name is wrong, or its recipe does not go with the options. */
Turn recipe_choose(const char *names, const cuflame_breeding_options *options,
                   cuflame_error *error);

/* Leaves in `sketch` a flame without palette, for the caller to free. It fails only for want of
 * memory if the recipe was chosen with the context's variations. */
bool recipe_sketch(Turn turn, BreedContext *context, Sketch *sketch, cuflame_error *error);
