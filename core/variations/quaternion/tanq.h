/* Like the quaternion tangent: sin times the conjugate of cos, over the squared length.
 * By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(tanq, TRAIT(READS_Z))

APPLY(tanq)
{
    return q_quotient(v, q_tan_product(q_folded(v)), p.weight);
}
