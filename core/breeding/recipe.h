/* Recipes for random flames. Xforms drawn with no plan mostly give a haze, so each recipe keeps
 * to a construction that flame artists know, and leaves its numbers to chance.
 *
 * An Interval that is left out is zero, which for a weight, a size and a count stands for 1. */
#pragma once

#include "breeding/random_choice.h"
#include "kernel/traits.h"

enum { RECIPE_PARAMS = 4, RECIPE_USES = 2, RECIPE_XFORMS = 4 };

typedef struct {
    const char *name; /* skipped if the variation has no such parameter */
    Interval value;
} ParamRecipe;

typedef struct {
    const char *choice; /* one of these names between commas, or ANY_VARIATION */
    Interval weight;
    ParamRecipe params[RECIPE_PARAMS];
} UseRecipe;

#define ANY_VARIATION "*"

typedef struct {
    Interval size;
    Interval stretch; /* of y, on top of the size */
    Interval turn;    /* degrees */
    Interval x;       /* a shift along x */
    Interval away;    /* and one of this length in any direction */
} MapRecipe;

typedef struct {
    Interval count;
    Interval weight, color_speed;
    bool holds_still; /* in a loop, where turning it would undo the construction */
    MapRecipe affine, post;
    Interval blur;               /* of the point, before the variations */
    UseRecipe uses[RECIPE_USES]; /* without any, there is no such xform */
} XformRecipe;

typedef struct {
    const char *name;
    double odds;
    double reach; /* from the origin to the top of a good view; 0 if there is no telling */
    double symmetry_chance;
    XformRecipe xforms[RECIPE_XFORMS];
    double final_chance;
    XformRecipe final;
} Recipe;

extern const Recipe RECIPES[];
extern const int RECIPE_COUNT;

/* The variations that ANY_VARIATION stands for, unless the user names others. */
extern const char FAVOURITE_VARIATIONS[];

/* Parts for any flame, which take any variation. */
extern const XformRecipe SPARE_XFORM, SPARE_FINAL;
