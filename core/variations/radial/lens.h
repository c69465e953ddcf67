/* Half the complex square. By tatasz. */
#include "variations/shared/complex.h"

VARIATION(lens)

APPLY(lens)
{
    return c_result(w, c_square(v), R(0.5) * p.weight);
}
