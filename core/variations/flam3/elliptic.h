/* Elliptic coordinates: straightens confocal hyperbolas into the lines of an upright strip. */
#include "variations/shared/apophysis.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(elliptic, TRAIT(COMMON))

APPLY(elliptic)
{
    Confocal curves = confocal_of(v);
    real scale = p.weight * (2 / PI);
    real x = r_atan2(v.x, r_abs(curves.rise)), mu = flam3_mu(curves);
    return xyz(scale * x, (v.y > 0 ? scale : -scale) * mu, DEPTH_IN_APOPHYSIS(p, v, w));
}
