/* Mirrors every other band along each axis. Later variations see the mirrored point. By bezo97. */
#include "variations/shared/mirrored_bands.h"

VARIATION(lazysensen, PARAM(scale_x, 1) PARAM(scale_y, 1) PARAM(scale_z, 0) TRAIT(OF_JWILDFIRE))

APPLY(lazysensen)
{
    v = xyz(mirrored_by_band(v.x, 0, p.scale_x, 2), mirrored_by_band(v.y, 0, p.scale_y, 2),
            mirrored_by_band(v.z, 0, p.scale_z, 2));
    if (w->stage == STAGE_MAIN)
        w->input = v;
    return scaled(v, p.weight);
}
