/* The Fibonacci numbers, continued to the complex plane. */
#include "variations/shared/exponential.h"

VARIATION(fibonacci)

APPLY(fibonacci)
{
    return c_result(w, binet(v, 1), p.weight);
}
