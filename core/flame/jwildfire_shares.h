/* How post symmetry and motion blur enter JWildfire's density. */
#pragma once

#include "flame/flame.h"

enum { MOST_SYMMETRY_ORDER = 64 };

/* The order of a point symmetry that has copies, or else 0. */
static inline int jwildfire_symmetry_order(const Flame *flame)
{
    if (flame->symmetry != SYMMETRY_POINT || flame->symmetry_order < 2)
        return 0;
    return flame->symmetry_order < MOST_SYMMETRY_ORDER ? flame->symmetry_order
                                                       : MOST_SYMMETRY_ORDER;
}

/* JWildfire plots so many copies of each sample. We plot one, of so many times the samples. */
static inline int jwildfire_copies(const Flame *flame)
{
    bool has_axis = flame->symmetry == SYMMETRY_X_AXIS || flame->symmetry == SYMMETRY_Y_AXIS;
    return has_axis ? 2 : jwildfire_symmetry_order(flame) + 1;
}

/* A factor on the hits of a bin. */
static inline double jwildfire_hit_share(const Flame *flame)
{
    return 1.0 / (flame->motion_blur_length + 1);
}

/* Under motion blur, the hits that the logarithm does not see still add their light. */
static inline double jwildfire_brightness_share(const Flame *flame)
{
    int order = flame->symmetry_order > 0 ? flame->symmetry_order : 1;
    int dimming = flame->symmetry == SYMMETRY_POINT ? order : jwildfire_copies(flame);
    return 1 / (dimming * jwildfire_hit_share(flame));
}
