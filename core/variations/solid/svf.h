/* Wraps the plane round a rose curve that is spun about the z axis. By gossamer light. */
#include "variations/shared/space.h"

VARIATION(svf, PARAM(n, 2))

APPLY(svf)
{
    return from_latitude(p.weight * r_cos(p.n * v.y), v.x, v.y);
}
