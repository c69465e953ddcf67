/* The framed cells of boarders. */
#pragma once

#include "variations/shared/grid.h"
#include "variations/shared/guards.h"

KERNEL_FUNCTION vec3 framed_in_cell(vec3 v, real weight, Walker *w)
{
    real cell_x = r_rint(v.x), cell_y = r_rint(v.y), x = v.x - cell_x, y = v.y - cell_y;
    real push = R(0.25) / (square_radius(xyz(x, y, 0)) + NEGLIGIBLE);
    real scale = R(0.5) + (random01(w) < R(0.75) ? push : 0);
    return planar(w, weight * (cell_x + scale * x), weight * (cell_y + scale * y));
}
