/* Turns the ball whose radius is the weight inside out, and halves all depths. By Larry Berlin. */
#include "variations/shared/classics.h"
#include "variations/shared/space.h"

VARIATION(loonie_3D, TRAIT(READS_Z))

APPLY(loonie_3D)
{
    real z = depth_or_angle(v);
    real scale = p.weight * loonie_scale(r_square(p.weight) / (norm2(v) + z * z));
    return scaled(xyz(v.x, v.y, R(0.5) * z), scale);
}
