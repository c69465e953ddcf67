/* Elliptic coordinates: straightens confocal hyperbolas into the lines of an upright strip. */
#include "variations/shared/confocal.h"

VARIATION(elliptic)

APPLY(elliptic)
{
    Confocal curves = confocal_of(v);
    real scale = p.weight * (2 / PI);
    return planar(w, scale * r_atan2(v.x, curves.rise), (v.y > 0 ? scale : -scale) * curves.height);
}
