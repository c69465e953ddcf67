/* Generates xforms and flames from recipes. */
#pragma once

#include "breeding/recipe.h"
#include "flame/flame.h"

/* What every step of breeding needs. */
typedef struct {
    Random random;
    const char *variations; /* the only ones that new xforms may use, or NULL */
} BreedContext;

/* Whether each name between the commas is a variation's. */
bool check_variation_names(const char *names, cuflame_error *error);

bool context_allows(const BreedContext *context, const char *variation);

/* One of those that need no variation that the context forbids. */
const Recipe *pick_recipe(BreedContext *context);

/* The rest fail only for want of memory, and need a recipe whose variations the context allows. */

bool generate_use(Xform *xform, const UseRecipe *recipe, BreedContext *context);
/* Fills in an xform that has no uses yet. NULL is taken for one that could not be allocated. */
bool generate_xform(Xform *xform, const XformRecipe *recipe, BreedContext *context);
/* A 1080p flame, without palette and not yet framed. */
Flame *generate_flame(const Recipe *recipe, BreedContext *context);

/* Gives the xforms new colours, with two of them at the ends of the palette. */
void generate_colors(Flame *flame, Random *random);
