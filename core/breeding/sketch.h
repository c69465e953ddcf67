/* Draws xforms and flames from recipes. */
#pragma once

#include "breeding/recipe.h"
#include "flame/flame.h"

/* What breeding draws on. */
typedef struct {
    Random dice;
    const char *variations; /* the only ones that new xforms may use, or NULL */
} Studio;

/* Whether each name between the commas is a variation's. */
bool sketch_check_variations(const char *names, cuflame_error *error);

bool studio_allows(const Studio *studio, const char *variation);

/* One of those that need no variation that the studio lacks. */
const Recipe *sketch_pick_recipe(Studio *studio);

/* The rest fail only for want of memory, and need a recipe that the studio has the variations for.
 */

bool sketch_use(Xform *xform, const UseRecipe *recipe, Studio *studio);
/* Fills in an xform that has no uses yet. NULL is taken for one that could not be allocated. */
bool sketch_xform(Xform *xform, const XformRecipe *recipe, Studio *studio);
/* A 1080p flame, without palette and not yet framed. */
Flame *sketch_flame(const Recipe *recipe, Studio *studio);

/* Gives the xforms new colours, with two of them at the ends of the palette. */
void sketch_colors(Flame *flame, Random *dice);
