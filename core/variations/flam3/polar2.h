/* Unrolls the plane and keeps its angles: the bearing becomes x, the radius' logarithm y. */
#include "variations/shared/apophysis.h"

VARIATION(polar2)

APPLY(polar2)
{
    real y = p.weight * (r_log(norm2(v)) * (1 / TAU));
    /* Apophysis' post_polar2 overwrites y before it takes the bearing. */
    bool overwrites = IN_APOPHYSIS_AND(p, w->stage == STAGE_POST);
    real bearing = r_atan2(v.x, overwrites ? y : v.y);
    return xyz(p.weight * (bearing * (1 / PI)), y, DEPTH_UNLESS_CHAINED(p, v, w));
}
