/* Distances from the outlines of plane figures about the origin, negative inside them. Mirrors
 * bring the point to one edge, as in Inigo Quilez's articles on distance functions. */
#pragma once

#include "variations/shared/shader.h"

/* Mirrored to the side of a line through the origin on which its unit normal (x, y) lies. */
KERNEL_FUNCTION vec3 mirrored_toward(vec3 v, real x, real y)
{
    real behind = 2 * r_min(x * v.x + y * v.y, 0);
    return plane_point(v.x - behind * x, v.y - behind * y);
}

/* From a level edge that has the figure below it. */
KERNEL_FUNCTION real top_edge_distance(vec3 v, real left, real right, real height)
{
    return r_sign(v.y - height) * r_hypot(v.x - r_clamp(v.x, left, right), v.y - height);
}

/* From the line that runs from `start` to `start + step`. Never negative. */
KERNEL_FUNCTION real stroke_distance(vec3 v, vec3 start, vec3 step)
{
    vec3 offset = minus(v, start);
    real share = saturated((offset.x * step.x + offset.y * step.y) / norm2(step));
    return radius_of(minus(offset, scaled(step, share)));
}

/* The triangle with sides of 2 and a corner at the top. */
KERNEL_FUNCTION real equilateral_distance(vec3 v)
{
    vec3 folded = mirrored_toward(plane_point(r_abs(v.x), -v.y), R(-0.5), SQRT3 / 2);
    return top_edge_distance(folded, -1, 1, 1 / SQRT3);
}

/* In these four, `inradius` is the distance from the origin to the line of each edge. */

KERNEL_FUNCTION real pentagon_distance(vec3 v, real inradius)
{
    real cosine = R(0.809016994), sine = R(0.587785252), half_side = inradius * (sine / cosine);
    vec3 folded = mirrored_toward(plane_point(r_abs(v.x), -v.y), -cosine, sine);
    folded = mirrored_toward(folded, cosine, sine);
    return top_edge_distance(folded, -half_side, half_side, inradius);
}

KERNEL_FUNCTION real hexagon_distance(vec3 v, real inradius)
{
    real half_side = inradius * (1 / SQRT3);
    vec3 folded = mirrored_toward(each_abs(v), -SQRT3 / 2, R(0.5));
    return top_edge_distance(folded, -half_side, half_side, inradius);
}

KERNEL_FUNCTION real octagon_distance(vec3 v, real inradius)
{
    real cosine = R(0.9238795325), sine = R(0.3826834324), half_side = inradius * (SQRT2 - 1);
    vec3 folded = mirrored_toward(mirrored_toward(each_abs(v), -cosine, sine), cosine, sine);
    return top_edge_distance(folded, -half_side, half_side, inradius);
}

KERNEL_FUNCTION real hexagram_distance(vec3 v, real inradius)
{
    vec3 folded = mirrored_toward(each_abs(v), R(-0.5), SQRT3 / 2);
    folded = mirrored_toward(folded, SQRT3 / 2, R(-0.5));
    return top_edge_distance(folded, inradius * (1 / SQRT3), inradius * SQRT3, inradius);
}

/* In PREPARE: the direction of a star's edge, in a sector whose notch is on the x axis. A
 * `sharpness` of 0 gives a polygon, and one of 1 mere spokes. */
KERNEL_FUNCTION vec3 star_edge_direction(real tips, real sharpness)
{
    return polar(1, PI / (2 + r_square(sharpness) * (tips - 2)), 0);
}

/* `tip` lies at half a sector's angle. The rough angle bends the edges a little. */
KERNEL_FUNCTION real rough_star_distance(vec3 v, real half_sector, vec3 tip, vec3 edge)
{
    real angle = r_abs(floor_mod(rough_angle(v.x, v.y), 2 * half_sector) - half_sector);
    vec3 offset = minus(polar(radius_of(v), angle, 0), tip);
    offset = plus(offset, scaled(edge, r_clamp(-dot(offset, edge), 0, tip.y / edge.y)));
    return r_sign(offset.x) * radius_of(offset);
}

/* From here on, sizes are measured from the middle. */

KERNEL_FUNCTION real box_distance(vec3 v, real width, real height)
{
    real x = r_abs(v.x) - width, y = r_abs(v.y) - height;
    return r_hypot(r_max(x, 0), r_max(y, 0)) + r_min(r_max(x, y), 0);
}

/* Two crossed bars, of which `length` must be the larger size. */
KERNEL_FUNCTION real plus_sign_distance(vec3 v, real length, real breadth)
{
    real along = r_max(r_abs(v.x), r_abs(v.y)), across = r_min(r_abs(v.x), r_abs(v.y));
    real beyond = r_max(along - length, across - breadth);
    real x = beyond > 0 ? along - length : breadth - along;
    real y = beyond > 0 ? across - breadth : -beyond;
    return r_sign(beyond) * r_hypot(r_max(x, 0), r_max(y, 0));
}

/* Two diagonal strokes without thickness, whose ends are `width` apart in x and in y. */
KERNEL_FUNCTION real saltire_distance(vec3 v, real width)
{
    real nearest = r_min(r_abs(v.x) + r_abs(v.y), width) / 2;
    return r_hypot(r_abs(v.x) - nearest, r_abs(v.y) - nearest);
}

KERNEL_FUNCTION bool is_outside_rhombus(vec3 v, real width, real height)
{
    return r_abs(v.x) * height + r_abs(v.y) * width > width * height;
}

KERNEL_FUNCTION real rhombus_distance(vec3 v, real width, real height)
{
    real size = stroke_distance(each_abs(v), plane_point(width, 0), plane_point(-width, height));
    return is_outside_rhombus(v, width, height) ? size : -size;
}

/* `low_width` is its width at the lower y. */
KERNEL_FUNCTION real trapezoid_distance(vec3 v, real low_width, real high_width, real height)
{
    real x = r_abs(v.x), beyond = r_abs(v.y) - height;
    real from_base = r_hypot(r_max(x - (v.y < 0 ? low_width : high_width), 0), beyond);
    vec3 leg = plane_point(low_width - high_width, -2 * height);
    vec3 offset = plane_point(x - high_width, v.y - height);
    offset = minus(offset, scaled(leg, saturated(dot(offset, leg) / norm2(leg))));
    real size = r_min(from_base, radius_of(offset));
    return r_max(offset.x, beyond) < 0 ? -size : size;
}

/* What two discs share, whose centres are at `spread` and -`spread` on the x axis. */
KERNEL_FUNCTION real vesica_distance(vec3 v, real radius, real spread)
{
    real x = r_abs(v.x), y = r_abs(v.y);
    real tip = r_sqrt(r_max(r_square(radius) - r_square(spread), 0));
    return (y - tip) * spread > x * tip ? r_hypot(x, y - tip) : r_hypot(x + spread, y) - radius;
}
