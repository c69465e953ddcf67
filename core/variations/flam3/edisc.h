/* Elliptic coordinates with their roles exchanged, which winds the plane into a disc. Fractorium's
 * own formula gives the mirror image. */
#include "variations/shared/focal_coordinates.h"

VARIATION(edisc, DERIVED(scale_x, scale_y) TRAIT(COMMON) TRAIT(2D))

PREPARE(edisc)
{
    /* flam3's constant, near sqrt(sinh(pi) cosh(pi)), makes the radius about one. */
    p->scale_x = p->weight / R(11.57034632);
    p->scale_y = FOLLOWS(*p, FRACTORIUM) ? -p->scale_x : p->scale_x;
}

APPLY(edisc)
{
    Confocal curves = confocal_of(v);
    real size = r_atan2(r_abs(curves.rise), v.x), mu = flam3_mu(curves);
    real angle = v.y > 0 ? mu : -mu;
    return planar(w, p.scale_x * r_cosh(size) * r_cos(angle),
                  p.scale_y * r_sinh(size) * r_sin(angle));
}
