/* Like the quaternion cotangent: the conjugate of tanq. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cotq, TRAIT(READS_Z))

APPLY(cotq)
{
    return q_quotient(v, c_conj(q_tan_product(q_folded(v))), p.weight);
}
