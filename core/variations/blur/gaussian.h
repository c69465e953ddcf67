/* The point, unweighted, in a bell-shaped cloud whose size is the weight. */
#include "variations/shared/scatter.h"

VARIATION(gaussian)

APPLY(gaussian)
{
    real radius = p.weight * random_bell(w);
    return displaced(w, v, random_on_circle(w, 1, 0), radius, 1);
}
