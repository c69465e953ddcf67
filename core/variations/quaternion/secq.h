/* Like the quaternion secant: the conjugate of cos, over the squared length. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(secq, TRAIT(READS_Z))

APPLY(secq)
{
    return q_quotient(v, c_conj(c_cos(q_folded(v))), p.weight);
}
