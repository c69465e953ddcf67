/* A solid cone that widens by w in h, from its tip at the origin to y = -Ty. A negative Ty leaves
 * it without a base. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(cone3D, PARAM(w, 0.25) PARAM(h, 0.25) PARAM(Ty, 0.1) DERIVED(slope, height) TRAIT(HIDES)
                  TRAIT(OF_JWILDFIRE))

PREPARE(cone3D)
{
    p->slope = p->h > 0 ? r_clamp(p->w, 0, 1) / r_min(p->h, 1) : 0;
    p->height = p->Ty < 0 ? 1 : p->Ty;
}

APPLY_BODY(cone3D)
{
    return -v.y < p.height && from_y_axis(v) < -v.y * p.slope;
}
