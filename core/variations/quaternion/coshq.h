/* The quaternion hyperbolic cosine. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(coshq, TRAIT(READS_Z) IN_FILES(IS_3D))

APPLY(coshq)
{
    return q_unfolded(v, c_cosh(q_folded(v)), p.weight);
}
