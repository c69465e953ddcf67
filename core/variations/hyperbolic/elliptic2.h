/* elliptic, on a random side of the x axis and with each of its constants set free.
 * By Brad Stefanov. */
#include "variations/shared/loose_foci.h"

VARIATION(elliptic2,
          PARAM(a1, 1) PARAM(a2, 1) PARAM(a3, 0) PARAM(b1, 2) PARAM(b2, 1) PARAM(c, 0.5) PARAM(d, 1)
          PARAM(e, 0.5) PARAM(f, 1) PARAM(g, 1) PARAM(h, 2) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(elliptic2)
{
    real major = p.c * loose_string(norm2(v) + p.a1, p.b1 * v.x), scale = p.weight * p.h * (1 / PI);
    bool upper = random01(w) < p.e;
    return planar(w, scale * loose_angle(p.a2 * v.x / major, p.d, p.b2) - PI / 2 * p.a3,
                  (upper ? scale : -scale) * loose_mu(major, upper ? p.f : p.g));
}
