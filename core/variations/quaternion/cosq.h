/* The quaternion cosine. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(cosq, TRAIT(READS_Z))

APPLY(cosq)
{
    return q_unfolded(v, c_cos(q_folded(v)), p.weight);
}
