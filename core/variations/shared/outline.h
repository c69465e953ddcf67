/* Positions along the outlines of squares and polygons about the origin. */
#pragma once

#include "variations/shared/grid.h"

/* How far round its square v lies, in half sides counter-clockwise from the x axis: -1 to 7. */
KERNEL_FUNCTION real square_position(vec3 v)
{
    vec3 unit = scaled(v, 1 / r_nonzero(square_radius(v)));
    real upright = v.x > 0 ? unit.y : 4 - unit.y;
    real level = v.y > 0 ? 2 - unit.x : 6 + unit.x;
    return r_abs(v.x) >= r_abs(v.y) ? upright : level;
}

/* The point at any such position on the square from -1 to 1. */
KERNEL_FUNCTION vec3 square_point(real position)
{
    real around = position - 8 * r_rint(position * R(0.125)), way = r_abs(around);
    return xyz(r_clamp(2 - way, -1, 1), r_copysign(r_min(r_min(way, 4 - way), 1), around), 0);
}

/* The angle less the nearest whole number of slices. */
KERNEL_FUNCTION real within_slice(real angle, real slice)
{
    return angle - slice * r_rint(angle / slice);
}

/* The length of a side of the polygon of polygon_point. */
KERNEL_FUNCTION real polygon_side(real slice)
{
    return 2 * r_tan(slice / 2);
}

/* Spreads the directions evenly along a regular polygon about the unit circle. One of its sides
 * faces left, and each spans the angle `slice`. */
KERNEL_FUNCTION vec3 polygon_point(vec3 direction, real slice, real side)
{
    real slices = (angle_of(direction) + PI) / slice, nearest = r_rint(slices);
    return turned(xyz(1, side * (slices - nearest), 0), nearest * slice - PI);
}

/* The largest cos(|a| + dent), where a is the angle from each side's normal, within a half turn. */
KERNEL_FUNCTION real star_gauge(real angle, real slice, real dent)
{
    real nearest = r_abs(within_slice(angle, slice)) + dent;
    real furthest = PI - r_abs(within_slice(angle - PI, slice)) + dent;
    return r_max(r_cos(dent > 0 ? nearest : within_slice(angle + dent, slice)),
                 r_cos(dent > 0 ? furthest : within_slice(angle - dent, slice)));
}
