/* A solid upright cone, cut off flat at both ends. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(cappedcone3D,
          PARAM(h, 0.5) PARAM(r1, 0.1) PARAM(r2, 0.3) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(cappedcone3D)
{
    p->h = r_clamp(p->h, 0, 1);
    p->r1 = r_clamp(p->r1, -1, 1);
    p->r2 = r_clamp(p->r2, -1, 1);
}

APPLY_BODY(cappedcone3D)
{
    return r_abs(v.y) < p.h && from_y_axis(v) < r_lerp(p.r1, p.r2, (v.y + p.h) / (2 * p.h));
}
