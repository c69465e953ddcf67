/* A solid box. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(box3D, PARAM(dx, 0.5) PARAM(dy, 0.5) PARAM(dz, 0.5) TRAIT(HIDES) TRAIT(OF_JWILDFIRE))

APPLY_BODY(box3D)
{
    return all_negative(beyond_box(v, p.dx, p.dy, p.dz));
}
