#include "breeding/xform_recipe.h"

const char FAVOURITE_VARIATIONS[] =
    "linear,linear,spherical,spherical,spherical,julian,julian,juliascope,julia,eyefish,bubble,"
    "swirl,horseshoe,polar,disc,cylinder,sinusoidal,elliptic,bipolar,curl,loonie,scry,ngon,tanh";

const XformRecipe SPARE_XFORM = {
    .weight = {0.5, 1.5},
    .color_speed = {0.3, 0.6},
    .affine = {.size = {0.5, 1.1}, .stretch = {0.8, 1.2}, ANY_TURN, .away = {0, 0.9}},
    .uses = {ANY_USE(0.5, 1)}};

const XformRecipe SPARE_FINAL = {.affine = {ANY_TURN, .away = {0, 0.6}}, .uses = {ANY_USE(1, 1)}};
