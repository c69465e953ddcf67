/* Generates xforms from their recipes, with the variations that the user allows. */
#pragma once

#include "breeding/xform_recipe.h"
#include "flame/flame.h"

/* What every step of breeding needs. */
typedef struct {
    Random random;
    const char *variations; /* the only ones that new xforms may use, or NULL */
} BreedContext;

/* Whether each name between the commas is a variation's. */
bool check_variation_names(const char *names, cuflame_error *error);

bool context_allows(const BreedContext *context, const char *variation);

/* NULL, or a choice of variations that the recipe needs and of which the context allows none. */
const char *context_lacks(BreedContext *context, const XformRecipe *recipe);

/* These two fail only for want of memory, and need a recipe for which the context lacks nothing. */

bool generate_use(Xform *xform, const UseRecipe *recipe, BreedContext *context);
/* Fills in an xform that has no uses yet. NULL is taken for one that could not be allocated. */
bool generate_xform(Xform *xform, const XformRecipe *recipe, BreedContext *context);

/* Gives the xforms new colours, with two of them at the ends of the palette. */
void generate_colors(Flame *flame, Random *random);
