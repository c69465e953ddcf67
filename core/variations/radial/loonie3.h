/* A loonie whose disc touches the origin from the right, and has the weight for its diameter.
 * By dark-beam. */
#include "variations/shared/classics.h"

VARIATION(loonie3, TRAIT(2D))

APPLY(loonie3)
{
    real ratio = p.weight * r_max(v.x, 0) / r_nonzero(norm2(v));
    real scale = p.weight * loonie_scale(ratio * ratio);
    return planar(w, scale * v.x, scale * v.y);
}
