/* The quaternion sine. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(sinq, TRAIT(READS_Z))

APPLY(sinq)
{
    return q_unfolded(v, c_sin(q_folded(v)), p.weight);
}
