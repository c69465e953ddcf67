/* Like the quaternion cosecant: the conjugate of sin, over the squared length. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cscq, TRAIT(READS_Z))

APPLY(cscq)
{
    return q_quotient(v, c_conj(c_sin(q_folded(v))), p.weight);
}
