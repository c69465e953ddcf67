/* A flame made small, for a quick look at it. */
#pragma once

#include "flame/flame.h"

#include <math.h>

/* The same view with plain sampling. It shares the flame's parts, and is not to be freed. */
static inline Flame flame_miniature(const Flame *flame, int long_side)
{
    Flame small = *flame;
    double shrink = long_side / fmax(flame->camera.width, flame->camera.height);
    cuflame_flame_shrink(&small, (int)ceil(flame->camera.width * shrink),
                         (int)ceil(flame->camera.height * shrink), CUFLAME_THUMBNAIL_PLAIN, 1);
    return small;
}
