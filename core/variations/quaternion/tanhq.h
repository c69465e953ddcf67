/* Like the quaternion tanh: sinh times the conjugate of cosh, over the squared length.
 * By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(tanhq, TRAIT(READS_Z))

APPLY(tanhq)
{
    return q_quotient(v, q_tanh_product(q_folded(v)), p.weight);
}
