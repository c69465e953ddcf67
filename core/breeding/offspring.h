/* Children that nobody has looked at yet. Both give NULL only for want of memory. */
#pragma once

#include "breeding/generate.h"
#include "flame/affine.h"

Flame *offspring_mutant(const Flame *parent, BreedContext *context);
Flame *offspring_cross(const Flame *mother, const Flame *father, BreedContext *context);

static inline bool keeps_size(const Xform *xform)
{
    return fabs(fabs(affine_determinant(xform->affine)) - 1) < 1e-4;
}

/* Xforms of symmetry neither move nor colour, and any change would only blur the picture. */
static inline bool gives_symmetry(const Xform *xform)
{
    const double *m = xform->affine.m;
    return xform->animate == 0 && xform->color_speed == 0 && m[4] == 0 && m[5] == 0 &&
           keeps_size(xform);
}

/* The steps of a tiling and other exact motions blur the picture too. They are known by holding
 * still in a loop, and by keeping colours, or nearly so and sizes as well. */
static inline bool is_scaffold(const Xform *xform)
{
    return gives_symmetry(xform) ||
           (xform->animate == 0 && xform->use_count == 1 && xform->uses->weight == 1 &&
            (xform->color_speed == 0 || (keeps_size(xform) && xform->color_speed <= 0.3)));
}

/* One that has weight and is no scaffold, or failing that does not give symmetry, or the first. */
Xform *pick_xform(const Flame *flame, Random *random);

/* flame_add_xform, with the xaos to and from the flame's main xform. Without it the new one would
 * break into the chains that xaos has set up. */
Xform *add_sibling(Flame *flame);

/* Turns, scales and shifts the map by chance. A `strength` of 1 turns by up to 45 degrees. */
void jolt(Affine *map, Random *random, double strength);

/* generate_xform for a new part of the flame. It follows the flame's formulas, so that the flame's
 * own program can draw it. */
bool add_part(Flame *flame, Xform *part, const XformRecipe *recipe, BreedContext *context);
