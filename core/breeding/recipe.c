#include "breeding/recipe.h"

#include "base/array.h"

const char FAVOURITE_VARIATIONS[] =
    "linear,linear,spherical,spherical,spherical,julian,julian,juliascope,julia,eyefish,bubble,"
    "swirl,horseshoe,polar,disc,cylinder,sinusoidal,elliptic,bipolar,curl,loonie,scry,ngon,tanh";

/* What a recipe leaves out is meant to be zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* clang-format off */
#define ANY_TURN .turn = {0, 360}
#define EITHER_SIGN {-1, 1, 2}
#define ROOTS(low, high) {"power", {low, high, 1}}
#define INSIDE_OUT {"dist", {-1, -1}}
#define ANY_USE(low, high) {ANY_VARIATION, {low, high}, {ROOTS(2, 6), {"dist", EITHER_SIGN}}}

/* A shaded ball, which the other xforms then repeat. */
#define BALL(low, high) .color_speed = {0.8, 1}, .blur = {1, 2}, .uses = {{"bubble", {low, high}}}

/* The turn that a spiral is built on. */
#define SPINE .holds_still = true, .uses = {{"linear"}}

#define FREE_XFORM \
    .weight = {0.5, 1.5}, .color_speed = {0.3, 0.6}, .uses = {ANY_USE(0.5, 1)}, \
    .affine = {.size = {0.5, 1.1}, .stretch = {0.8, 1.2}, ANY_TURN, .away = {0, 0.9}}
#define FREE_FINAL .affine = {ANY_TURN, .away = {0, 0.6}}, .uses = {ANY_USE(1, 1)}

const XformRecipe SPARE_XFORM = {FREE_XFORM}, SPARE_FINAL = {FREE_FINAL};

const Recipe RECIPES[] = {
    /* Rings of roots around a ball, folded by a square root. */
    {"Orrery", .odds = 3, .reach = 1.25, .final_chance = 0.35,
     .xforms = {{.weight = {3, 6}, .color_speed = {0.15, 0.35},
                 .affine = {.size = {0.7, 1.1}, .turn = {0, 345, 15}, .away = {0.25, 0.5}},
                 .uses = {{"julian", {0.75, 1}, {ROOTS(2, 2), INSIDE_OUT}}}},
                {.count = {2, 2}, .weight = {0.5, 1}, .color_speed = {0.6, 0.8},
                 .affine = {ANY_TURN, .away = {0, 0.15}},
                 .uses = {{"julian", {0.25, 0.7}, {ROOTS(5, 16), INSIDE_OUT}}}},
                {.weight = {0.3, 0.6}, BALL(0.15, 0.3)}},
     .final = {.affine = {.away = {0, 0.2}}, .uses = {{"julian", .params = {ROOTS(2, 3), INSIDE_OUT}}}}},

    /* An elliptic map, split open. */
    {"Plume", .odds = 4, .reach = 1.35, .final_chance = 0.9,
     .xforms = {{.weight = {1, 2}, .color_speed = {0.2, 0.4},
                 .affine = {.size = {0.9, 1.3}, .turn = {90, 90}},
                 .uses = {{"splits", .params = {{"x", {0.6, 1}}, {"y", {0, 0.2}}}}}},
                {.color_speed = {0.2, 0.4},
                 .affine = {.size = {1, 1.6}, .turn = {0, 90, 90}, .away = {0, 0.3}},
                 .uses = {{"elliptic"}}},
                {.weight = {0.1, 0.1}, .color_speed = {0.9, 0.9}, .blur = {3, 3},
                 .post = {.stretch = {3, 3}}, .uses = {{"cylinder", {0.2, 0.6}}}}},
     .final = {.affine = {.away = {0, 0.5}}, .post = {.turn = {0, 135, 45}},
               .uses = {{"spherical,julian", .params = {ROOTS(2, 4), {"dist", EITHER_SIGN}}}}}},

    /* A slow turn inwards, which strings small inversions of the whole along its way. */
    {"Tide", .odds = 3, .reach = 0.8,
     .xforms = {{.weight = {7, 12}, .color_speed = {0.04, 0.08},
                 .affine = {.size = {0.92, 0.97}, .turn = {20, 340}}, SPINE},
                {.color_speed = {0.7, 0.9}, .affine = {.size = {0.6, 1}, ANY_TURN, .away = {0, 0.4}},
                 .post = {.x = {1, 1}}, .uses = {{"spherical", {0.03, 0.12}}}}}},

    /* The same turn with buds that do not reach so far. */
    {"Rosette", .odds = 2, .symmetry_chance = 0.1,
     .xforms = {{.weight = {5, 10}, .color_speed = {0.05, 0.12},
                 .affine = {.size = {0.88, 0.97}, .turn = {20, 340}}, SPINE},
                {.color_speed = {0.5, 0.8}, .affine = {.size = {0.7, 1.3}, ANY_TURN, .away = {0, 0.5}},
                 .post = {.x = {1, 1}},
                 .uses = {{"linear,eyefish,bubble,swirl,julian,horseshoe", {0.3, 0.55}, {ROOTS(2, 5)}}}},
                {.count = {0, 1, 1}, .weight = {0.1, 0.3}, .post = {.away = {0.6, 1}}, BALL(0.05, 0.15)}}},

    /* Glassy tiles and clouds on a spiral. */
    {"Shell", .odds = 2, .reach = 1,
     .xforms = {{.weight = {4, 8}, .color_speed = {0.06, 0.15},
                 .affine = {.size = {0.85, 0.95}, .turn = {25, 150}}, SPINE},
                {.color_speed = {0.7, 0.7}, .affine = {.size = {0.8, 1.5}, ANY_TURN, .away = {0.3, 1.2}},
                 .post = {.x = {0.5, 1}}, .uses = {{"spherical", {0.15, 0.5}}}},
                {.weight = {0.3, 0.8}, .color_speed = {0.7, 0.7},
                 .affine = {.size = {1.5, 4}, .stretch = {0.3, 1}, ANY_TURN, .away = {0, 1}},
                 .post = {ANY_TURN, .away = {0.5, 1}},
                 .uses = {{"sinusoidal,bubble,eyefish", {0.2, 0.45}}}}}},

    /* Two inversions that fit together as a gasket, and steps that tile the plane with it. */
    {"Lace", .odds = 2, .reach = 1.2, .final_chance = 0.7,
     .xforms = {{.weight = {2, 4}, .color_speed = {0.1, 0.3}, .affine = {.turn = {90, 90}, .x = {1, 1}},
                 .holds_still = true, .uses = {{"spherical"}}},
                {.weight = {2, 4}, .color_speed = {0.1, 0.3}, .affine = {.turn = {90, 270, 180}},
                 .holds_still = true, .uses = {{"spherical"}}},
                {.weight = {0.6, 0.6}, .color_speed = {0.5, 0.5}, .affine = {.x = {3, 3}},
                 .uses = {{"linear"}}},
                {.weight = {0.6, 0.6}, .color_speed = {0.5, 0.5}, .affine = {.x = {-3, -3}},
                 .uses = {{"linear"}}}},
     .final = {.affine = {ANY_TURN, .away = {0, 0.6}},
               .uses = {{"spherical,julian", .params = {ROOTS(2, 4)}}}}},

    /* A ring, drawn out by a ripple that is applied again and again. */
    {"Silk", .odds = 1.5, .reach = 1.1,
     .xforms = {{.weight = {40, 80}, .color_speed = {0.012, 0.03},
                 .affine = {.size = {0.99, 0.998}, .turn = {59, 121, 31}, .away = {0, 0.4}},
                 .uses = {{"waves2", .params = {{"scalex", {0.03, 0.06}}, {"scaley", {-0.06, -0.03}},
                                                {"freqx", {4, 7}}, {"freqy", {4, 7}}}}}},
                {.color_speed = {1, 1}, .affine = {.away = {0.5, 0.5}},
                 .uses = {{"julian", {1.6, 2.6}, {ROOTS(40, 40)}}}}}},

    /* Balls among free inversions. */
    {"Nebula", .odds = 2, .reach = 1.1,
     .xforms = {{.count = {2, 2}, .weight = {2, 4}, .color_speed = {0.15, 0.4},
                 .affine = {.size = {0.7, 1.2}, ANY_TURN, .away = {0.4, 1.2}},
                 .uses = {{"spherical", {0.5, 1}}, {"linear", {0, 0.08}}}},
                {.weight = {0.3, 0.3}, .post = {.away = {0, 0.5}}, BALL(0.1, 0.25)}}},

    /* Roots, which give the symmetry, of whatever a second xform draws. */
    {"Mandala", .odds = 2.5,
     .xforms = {{.weight = {2, 4}, .color_speed = {0.15, 0.4},
                 .affine = {.size = {0.7, 1}, ANY_TURN, .away = {0, 0.7}},
                 .uses = {{"linear,linear,spherical,eyefish", {0.6, 1}}}},
                {.weight = {1, 3}, .color_speed = {0.3, 0.6},
                 .affine = {.size = {0.6, 1.2}, ANY_TURN, .away = {0.3, 0.9}},
                 .uses = {{"julian,juliascope", {0.6, 1}, {ROOTS(3, 7), {"dist", EITHER_SIGN}}}}}}},

    /* These two take any variations. One heavy xform that forgets colour slowly draws the lines. */
    {"Whorl", .odds = 1.5, .symmetry_chance = 0.2, .final_chance = 0.25,
     .xforms = {{.weight = {3, 8}, .color_speed = {0.05, 0.25},
                 .affine = {.size = {0.8, 1.1}, ANY_TURN, .away = {0, 0.8}}, .uses = {ANY_USE(0.6, 1)}},
                {.count = {1, 2, 1}, FREE_XFORM}},
     .final = {FREE_FINAL}},
    {"Wisp", .odds = 1.5, .symmetry_chance = 0.6, .final_chance = 0.2,
     .xforms = {{.count = {2, 3, 1}, FREE_XFORM}},
     .final = {FREE_FINAL}},
};
/* clang-format on */

const int RECIPE_COUNT = COUNT_OF(RECIPES);
