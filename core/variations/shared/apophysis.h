/* Where Apophysis treats depth, or the sum so far, otherwise than Fractorium does. */
#pragma once

#include "variations/shared/stages.h"

/* The z of a variation that weights depth in Apophysis, and elsewhere knows nothing of it. */
#define DEPTH_IN_APOPHYSIS(p, v, w) (FOLLOWS(p, APOPHYSIS) ? (p).weight * (v).z : (w)->resting_z)

/* FOLLOWS(p, APOPHYSIS) && condition. As one comparison, since gcc does not vectorise a loop that
 * joins two conditions which are the same in every lane. */
#define IN_APOPHYSIS_AND(p, condition) \
    FORMULAS_INCLUDE((p).formulas *(real)(condition), FORMULAS_APOPHYSIS)

/* JWildfire has many of its variations from Apophysis and its plug-ins. */
#define APOPHYSIS_OR_JWILDFIRE_AND(p, condition) \
    ((p).formulas * (real)(condition) >= (int)FORMULAS_JWILDFIRE)
#define APOPHYSIS_OR_JWILDFIRE(p) ((p).formulas >= (int)FORMULAS_JWILDFIRE)

/* Apophysis has each pre and post form as a variation of its own, which need not match the main
 * one. */
#define CHAINED_IN_APOPHYSIS(p, w) IN_APOPHYSIS_AND(p, (w)->stage != STAGE_MAIN)

/* The z of a variation that weights depth, except in Apophysis' pre and post forms. */
#define DEPTH_UNLESS_CHAINED(p, v, w) \
    (CHAINED_IN_APOPHYSIS(p, w) ? (w)->resting_z : (p).weight * (v).z)

/* In their post_curl and post_curl3D the weight scales the parameters, and not the result. */
#define WEIGHT_BENDS(p, w) APOPHYSIS_OR_JWILDFIRE_AND(p, (w)->stage == STAGE_POST)

/* 7X's plug-ins measure from the x axis the angle that flam3 and Apophysis 2 measure from y. */
#define PLUGIN_INPUT(p, v)                             \
    xyz(FOLLOWS(p, APOPHYSIS_PLUGINS) ? (v).y : (v).x, \
        FOLLOWS(p, APOPHYSIS_PLUGINS) ? (v).x : (v).y, (v).z)

/* For PREPARE: a parameter that only Apophysis' plug-in keeps whole. */
#define PLUGIN_INTEGER(p, value) (FOLLOWS(p, APOPHYSIS) ? r_floor((value) + R(0.5)) : (value))
