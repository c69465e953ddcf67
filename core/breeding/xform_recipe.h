/* An xform with its numbers left to chance, each within an Interval.
 *
 * An Interval that is left out is zero, which for a weight and a size stands for 1, and for a
 * colour for any. */
#pragma once

#include "breeding/random_choice.h"

/* What a recipe leaves out is meant to be zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

enum { RECIPE_PARAMS = 8, RECIPE_USES = 4 };

typedef struct {
    const char *name; /* skipped if the variation has no such parameter */
    Interval value;
} ParamRecipe;

typedef struct {
    const char *choice; /* one of these names between commas, or ANY_VARIATION */
    Interval weight;
    ParamRecipe params[RECIPE_PARAMS];
    bool is_post; /* it runs after the others */
} UseRecipe;

#define ANY_VARIATION "*"

typedef struct {
    Interval size;
    Interval stretch; /* of y, on top of the size */
    Interval turn;    /* degrees */
    Interval x, y;    /* a shift */
    Interval away;    /* and one of this length in any direction */
} MapRecipe;

typedef struct {
    Interval weight, color, color_speed;
    bool holds_still; /* in a loop, where turning it would undo the construction */
    MapRecipe affine, post;
    Interval blur; /* of the point, before the variations */
    UseRecipe uses[RECIPE_USES];
} XformRecipe;

/* clang-format off */
#define IS(value) {value, value, 1} /* with a step, or 0 would seem to be left out */
#define EITHER(one, other) {one, other, (other) - (one)}
#define EITHER_SIGN EITHER(-1, 1)
#define ANY_TURN .turn = {0, 360}
#define ROOTS(low, high) {"power", {low, high, 1}}
#define INSIDE_OUT {"dist", IS(-1)}
#define ANY_USE(low, high) {ANY_VARIATION, {low, high}, {ROOTS(2, 6), {"dist", EITHER_SIGN}}}
#define LINEAR .uses = {{"linear"}}

/* A shaded ball, which the other xforms then repeat. */
#define BALL(low, high) .color_speed = {0.8, 1}, .blur = {1, 2}, .uses = {{"bubble", {low, high}}}
/* clang-format on */

/* The variations that ANY_VARIATION stands for, unless the user names others. */
extern const char FAVOURITE_VARIATIONS[];

/* Parts for any flame, which take any variation. */
extern const XformRecipe SPARE_XFORM, SPARE_FINAL;
