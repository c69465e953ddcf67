/* The quaternion exponential. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(estiq, TRAIT(READS_Z) IN_FILES(IS_3D))

APPLY(estiq)
{
    return q_unfolded(v, c_exp(q_folded(v)), p.weight);
}
