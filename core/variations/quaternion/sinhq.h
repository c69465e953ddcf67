/* The quaternion hyperbolic sine. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(sinhq, TRAIT(READS_Z))

APPLY(sinhq)
{
    return q_unfolded(v, c_sinh(q_folded(v)), p.weight);
}
