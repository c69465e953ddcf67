/* Keeps a hexagon. Elsewhere the whole sum's x and y become `dropoff`. */
#include "variations/shared/stages.h"

VARIATION(hexcrop, PARAM(scale_x, 1) PARAM(scale_y, 1) PARAM(center_x, 0) PARAM(center_y, 0)
                   PARAM(dropoff, 1e10) DERIVED(per_width, per_height))

PREPARE(hexcrop)
{
    p->per_width = 1 / r_nonzero(p->scale_x);
    p->per_height = 1 / r_nonzero(R(0.75) * SQRT2 * p->scale_y);
}

APPLY(hexcrop)
{
    real x = v.x + p.center_x, y = v.y + p.center_y;
    real height = r_abs(y * p.per_height);
    bool kept = (height < 1) & (r_abs(x * p.per_width) < r_lerp(SQRT2, R(0.5), height));
    discard_planar_sum(w, !kept);
    return xyz(kept ? p.weight * x : p.dropoff, kept ? p.weight * y : p.dropoff, p.weight * v.z);
}
