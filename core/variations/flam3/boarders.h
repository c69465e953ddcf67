/* Shrinks each unit cell to half its size, and three times in four pushes it out into a frame. */
#include "variations/shared/grid.h"
#include "variations/shared/guards.h"

VARIATION(boarders)

APPLY(boarders)
{
    real cell_x = r_rint(v.x), cell_y = r_rint(v.y), x = v.x - cell_x, y = v.y - cell_y;
    real push = R(0.25) / (square_radius(xyz(x, y, 0)) + NEGLIGIBLE);
    real scale = R(0.5) + (random01(w) < R(0.75) ? push : 0);
    return planar(w, p.weight * (cell_x + scale * x), p.weight * (cell_y + scale * y));
}
