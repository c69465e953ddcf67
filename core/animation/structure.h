/* Pads flames to one structure, without changing the picture of any. All fail only for want of
 * memory. */
#pragma once

#include "program/moment.h"

/* Gives all as many xforms, and as many final ones. A new xform leaves points where they
 * are, and has no weight. */
bool structure_match_xforms(Flame *const *flames, int count);

/* Also gives the xforms in each place the same uses in the same order, and xaos of one length. */
bool structure_match(Flame *const *flames, int count);

/* How many layers, from the first on, the flames have in common: all if they have as many and hide
 * the same ones, and else 1. */
int structure_shared_layers(Flame *const *flames, int count);

/* structure_match for each of those. */
bool structure_match_layers(Flame *const *flames, int count);
