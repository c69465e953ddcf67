/* Children that nobody has looked at yet. Both give NULL only for want of memory. */
#pragma once

#include "breeding/generate.h"
#include "flame/affine.h"

Flame *offspring_mutant(const Flame *parent, BreedContext *context);
Flame *offspring_cross(const Flame *mother, const Flame *father, BreedContext *context);

/* Xforms of symmetry neither move nor colour, and any change would only blur the picture. */
static inline bool gives_symmetry(const Xform *xform)
{
    const double *m = xform->affine.m;
    return xform->animate == 0 && xform->color_speed == 0 && m[4] == 0 && m[5] == 0 &&
           fabs(fabs(affine_determinant(xform->affine)) - 1) < 1e-4;
}

/* One that has weight and does not give symmetry, if the flame has any such. */
Xform *pick_xform(const Flame *flame, Random *random);

/* Turns, scales and shifts the map by chance. A `strength` of 1 turns by up to 45 degrees. */
void jolt(Affine *map, Random *random, double strength);

/* generate_xform for a new part of the flame. It follows the flame's formulas, so that the flame's
 * own program can draw it. */
bool add_part(Flame *flame, Xform *part, const XformRecipe *recipe, BreedContext *context);
