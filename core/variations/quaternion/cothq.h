/* tanhq, divided once more by the squared length, except in JWildfire. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cothq, DERIVED(divides) TRAIT(READS_Z))

PREPARE(cothq)
{
    p->divides = FOLLOWS(*p, JWILDFIRE) ? 0 : 1;
}

APPLY(cothq)
{
    real divisor = r_nonzero(p.divides > 0 ? dot(v, v) : 1);
    return q_quotient(v, q_tanh_product(q_folded(v)), p.weight / divisor);
}
