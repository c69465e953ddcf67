/* Like the quaternion hyperbolic cosecant: the conjugate of sinh, over the squared length.
 * By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cschq, TRAIT(READS_Z))

APPLY(cschq)
{
    return q_quotient(v, c_conj(c_sinh(q_folded(v))), p.weight);
}
