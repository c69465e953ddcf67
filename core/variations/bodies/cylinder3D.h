/* A solid upright cylinder of radius d. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(cylinder3D, PARAM(d, 0.3) PARAM(H, 0.25) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(cylinder3D)
{
    limit_body_size(&p->d);
}

APPLY_BODY(cylinder3D)
{
    return r_abs(v.y) < p.H && from_y_axis(v) < p.d;
}
