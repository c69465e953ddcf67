/* tanhq, divided once more by the squared length. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cothq, TRAIT(READS_Z))

APPLY(cothq)
{
    return q_quotient(v, q_tanh_product(q_folded(v)), p.weight / r_nonzero(dot(v, v)));
}
