/* The quaternion hyperbolic cosine. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(coshq, TRAIT(READS_Z))

APPLY(coshq)
{
    return q_unfolded(v, c_cosh(q_folded(v)), p.weight);
}
