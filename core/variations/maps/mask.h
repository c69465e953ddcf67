/* crescents, divided by the squared distance. By Raykoid666. */
#include "variations/shared/exponential.h"

VARIATION(mask)

APPLY(mask)
{
    return c_result(w, crescent(v), p.weight / r_nonzero(norm2(v)));
}
