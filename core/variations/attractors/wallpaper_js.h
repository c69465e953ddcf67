/* A step of Barry Martin's hopalong map; or half the time the point itself, in place of the
 * variations before it. The weight has no effect in the plane. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(wallpaper_js,
          PARAM(a, 1.156) PARAM(b, -0.28) PARAM(c, 21.288) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(wallpaper_js)
{
    bool stays = random_bit(w);
    real hop = r_sign(r_trunc(v.x)) * r_sqrt(r_abs(p.b * v.x - p.c));
    discard_planar_sum(w, stays);
    return planar(w, stays ? v.x : v.y - hop, stays ? v.y : p.a - v.x);
}
