/* A step of Johnny Svensson's attractor. It replaces the variations before it. By Jesus Sosa. */
#include "variations/shared/stages.h"

VARIATION(svensson_js,
          PARAM(a, 1.4) PARAM(b, 1.56) PARAM(c, 1.4) PARAM(d, -6.56) TRAIT(OF_JWILDFIRE) TRAIT(2D))

APPLY(svensson_js)
{
    discard_planar_sum(w, true);
    return planar(w, p.weight * (p.d * r_sin(p.a * v.x) - r_sin(p.b * v.y)),
                  p.weight * (p.c * r_cos(p.a * v.x) + r_cos(p.b * v.y)));
}
