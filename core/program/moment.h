/* The instants that a picture is made of: one for a still, many under motion blur. */
#pragma once

#include "flame/flame.h"

/* All moments of a picture have one structure: as many xforms, as many final ones, and the same
 * uses in the same order. A moment may leave its palette empty, and then takes the nearest one. */
typedef struct {
    const Flame *flame;
    double weight; /* how much its hits count, in any unit */
    /* Only unfold.h sets these. */
    int layer_count;   /* 0, or in how many equal runs the moments are those of different layers */
    int first_xform;   /* of its layer */
    bool has_aperture; /* as the last of the flame's final xforms */

    bool is_inner; /* a subflame, whose depth and paint count whatever its camera */
} Moment;
