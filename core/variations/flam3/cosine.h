/* The complex cosine, with a period of two in x. */
#include "variations/shared/complex.h"

VARIATION(cosine, TRAIT(COMMON) TRAIT(2D))

APPLY(cosine)
{
    return c_result(w, c_cos(c_number(PI * v.x, v.y)), p.weight);
}
