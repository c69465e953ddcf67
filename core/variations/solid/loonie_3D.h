/* Turns the ball whose radius is the weight inside out, and halves all depths. */
#include "variations/shared/space.h"

VARIATION(loonie_3D, TRAIT(READS_Z))

APPLY(loonie_3D)
{
    real z = depth_or_angle(v);
    real excess = r_square(p.weight) / (norm2(v) + z * z) - 1;
    return scaled(xyz(v.x, v.y, R(0.5) * z), p.weight * (excess > 0 ? r_sqrt(excess) : 1));
}
