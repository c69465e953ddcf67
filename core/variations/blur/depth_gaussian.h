/* A Gaussian blur that grows outside a sharp disc. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"

VARIATION(depth_gaussian, ROUND_FOCUS)

APPLY(depth_gaussian)
{
    return displaced(w, v, random_normal_pair(w), ROUND_DEFOCUS(p, v), p.weight);
}
