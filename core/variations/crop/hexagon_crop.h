/* Keeps a regular hexagon, and moves other points to its outline and then inward at random. It
 * replaces the variations before it. Apophysis calls it hexcrop. By Xyrus02. */
#include "variations/shared/stages.h"

VARIATION(hexagon_crop, PARAM(side, 0.5) PARAM(scatter_area, 0) DERIVED(height, per_side)
                        IN_FILES(SHARES_NAME("hexcrop", "hexcrop_scatter_area", "hexcrop_side")))

PREPARE(hexagon_crop)
{
    p->height = SQRT3 / 2 * p->side;
    p->per_side = 1 / r_nonzero(p->side);
}

APPLY(hexagon_crop)
{
    real first = p.scatter_area * random01(w);
    real second = p.scatter_area * random01(w);

    /* The hexagon is a rectangle with a triangle at each end. These run along the two edges that
     * meet at the tip of the nearer triangle. */
    real depth = 1 - r_abs(v.x) * p.per_side, rise = v.y * p.per_side * (1 / SQRT3);
    real up = depth + rise, down = depth - rise;
    bool at_end = depth <= R(0.5), beside_end = at_end & (r_min(up, down) < 0);
    up = r_clamp(up, 0, 1) + first;
    down = r_clamp(down, 0, 1) + second;

    real end_x = (v.x < 0 ? -p.side : p.side) * (1 - R(0.5) * (up + down));
    real middle_y = r_abs(v.y) > p.height ? r_copysign(p.height, v.y) * (1 - first) : v.y;
    real x = beside_end ? end_x : v.x, y = beside_end ? p.height * (up - down) : middle_y;
    discard_planar_sum(w, true);
    return planar(w, p.weight * x, p.weight * y);
}
