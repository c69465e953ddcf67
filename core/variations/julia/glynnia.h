/* The square root or its reciprocal, sent left from inside the unit circle and right from outside
 * it. By Michael Faber. */
#include "variations/shared/glynn.h"

VARIATION(glynnia, TRAIT(2D))

APPLY(glynnia)
{
    return c_result(w, glynn_root(w, v, norm2(v) > 1), p.weight);
}
