/* The quaternion exponential. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(estiq, TRAIT(READS_Z))

APPLY(estiq)
{
    return q_unfolded(v, c_exp(q_folded(v)), p.weight);
}
