/* elliptic, on a random side of the x axis and with its quarters moved apart. By Brad Stefanov. */
#include "variations/shared/focal_coordinates.h"

VARIATION(spliptic_bs, PARAM(x, 0.05) PARAM(y, 0.05) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(spliptic_bs)
{
    Confocal curves = confocal_of(v);
    real scale = p.weight * (2 / PI), x = scale * r_atan2(v.x, r_abs(curves.rise)),
         y = scale * flam3_mu(curves) + p.y;
    return planar(w, x + (v.x < 0 ? -p.x : p.x), random_bit(w) ? y : -y);
}
