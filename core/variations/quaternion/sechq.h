/* Like the quaternion hyperbolic secant: the conjugate of cosh, over the squared length.
 * By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(sechq, TRAIT(READS_Z))

APPLY(sechq)
{
    return q_quotient(v, c_conj(c_cosh(q_folded(v))), p.weight);
}
