/* What an upright cone that widens by p1 in p2 cuts from a ball of radius p3. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(solidangle3D,
          PARAM(p1, 0.25) PARAM(p2, 0.5) PARAM(p3, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

PREPARE(solidangle3D)
{
    limit_body_size(&p->p1);
    limit_body_size(&p->p2);
    limit_body_size(&p->p3);
}

APPLY_BODY(solidangle3D)
{
    return length_of(v) < p.p3 && p.p2 * from_y_axis(v) < p.p1 * v.y;
}
