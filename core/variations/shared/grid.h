/* Square and hexagonal grids. Depth is ignored, and zero in every result. */
#pragma once

#include "kernel/variation.h"

/* The lower left corner of the unit square that holds v. */
KERNEL_FUNCTION vec3 square_cell(vec3 v)
{
    return xyz(r_floor(v.x), r_floor(v.y), 0);
}

/* The middle of the square that holds v, in a grid with a corner at the origin. */
KERNEL_FUNCTION vec3 square_centre(vec3 v, real side, real per_side)
{
    return scaled(plus(square_cell(scaled(v, per_side)), xyz(R(0.5), R(0.5), 0)), side);
}

KERNEL_FUNCTION vec3 nearest_whole_point(vec3 v)
{
    return xyz(r_round(v.x), r_round(v.y), 0);
}

/* Half the side of the square about the origin that passes through v. */
KERNEL_FUNCTION real square_radius(vec3 v)
{
    return r_max(r_abs(v.x), r_abs(v.y));
}

/* A step to the upper right on the even squares of a chessboard and to the lower left on the odd
 * ones. `scatter` is the most that chance adds: to y on the even squares, to x on the odd. */
KERNEL_FUNCTION vec3 chessboard_step(vec3 square, real x, real y, real scatter, Walker *w)
{
    bool odd = r_is_odd(r_round(square.x) + r_round(square.y));
    real extra = scatter * random01(w);
    return xyz(odd ? extra - x : x, odd ? -y : y + extra, 0);
}

/* A unit step along an axis that leads counter-clockwise round the origin. */
KERNEL_FUNCTION vec3 circling_step(vec3 v)
{
    vec3 at = nearest_whole_point(v);
    /* The square on a diagonal steps sideways, except in the upper left. */
    bool sideways = r_abs(at.y) - (r_min(at.y, 1 - at.x) > 0 ? 1 : R(0)) >= r_abs(at.x);
    real x = at.y > 0 ? -1 : 1, y = at.x > 0 ? 1 : -1;
    return xyz(sideways ? x : 0, sideways ? 0 : y, 0);
}

/* The hexagons have sides of 1 and a corner at the top. A cell is a whole number of steps to the
 * right, and of steps up and to the right. */
KERNEL_FUNCTION vec3 hexagon_centre(vec3 cell)
{
    return xyz(SQRT3 * (cell.x + R(0.5) * cell.y), R(1.5) * cell.y, 0);
}

/* The nearer of the best cell in an even row and the best cell in an odd row. */
KERNEL_FUNCTION vec3 hexagon_cell(vec3 v)
{
    real column = v.x * (1 / SQRT3), row_pair = v.y * R(1.0 / 3);
    real even_x = r_rint(column), even_y = r_rint(row_pair);
    real odd_x = r_floor(column), odd_y = r_floor(row_pair);
    bool even = r_square(column - even_x) + 3 * r_square(row_pair - even_y) <
                r_square(column - odd_x - R(0.5)) + 3 * r_square(row_pair - odd_y - R(0.5));
    return xyz(even ? even_x - even_y : odd_x - odd_y, even ? 2 * even_y : 2 * odd_y + 1, 0);
}

/* For an offset from a hexagon's centre: 0 there, and 1 on its outline. */
KERNEL_FUNCTION real hexagon_reach(vec3 offset)
{
    real across = r_abs(offset.x) * (1 / SQRT3);
    return r_max(2 * across, across + r_abs(offset.y));
}
