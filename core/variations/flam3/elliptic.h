/* Elliptic coordinates: straightens confocal hyperbolas into the lines of an upright strip. In
 * JWildfire's `mode` 1 a point goes to either half of it at random. */
#include "variations/shared/apophysis.h"
#include "variations/shared/focal_coordinates.h"

VARIATION(elliptic,
          PARAM(mode, 1, WHOLE, ONLY_IN_JWILDFIRE) DERIVED(mirrors) TRAIT(COMMON) TRAIT(2D))

PREPARE(elliptic)
{
    p->mirrors = p->mode == 1 ? 1 : 0;
}

APPLY(elliptic)
{
    Confocal curves = confocal_of(v);
    real scale = p.weight * (2 / PI);
    real x = r_atan2(v.x, r_abs(curves.rise)), mu = flam3_mu(curves);
    real side = v.y;
    if (FOLLOWS(p, JWILDFIRE))
        side = r_lerp(side, random11(w), p.mirrors);
    return xyz(scale * x, (side > 0 ? scale : -scale) * mu, DEPTH_IN_APOPHYSIS(p, v, w));
}
