/* A random point in the unit square about the origin. */
#include "variations/shared/scatter.h"

VARIATION(square,
          TRAIT(ADDS) TRAIT(COMMON) TRAIT(2D) IN_FILES(JWILDFIRE_NAMES("square", "blur_square")))

APPLY(square)
{
    vec3 point = random_in_square(w);
    return scaled(xyz(point.x, point.y, v.z), p.weight);
}
