/* One of the two complex square roots, picked at random, with x and y swapped first. */
#include "variations/shared/apophysis.h"
#include "variations/shared/complex.h"

VARIATION(julia, TRAIT(COMMON) TRAIT(2D) IN_FILES(DIFFERS_AS_PLUGIN))

APPLY(julia)
{
    v = PLUGIN_INPUT(p, v);
    real weight = random_bit(w) ? -p.weight : p.weight;
    return c_result(w, c_sqrt(c_number(v.y, v.x)), weight);
}
