/* Solid bodies, filled with random points. Each is cut to the unit cube about the origin.
 * JWildfire's are by Jesus Sosa, after Inigo Quilez's distance functions.
 *
 *     APPLY_BODY(name) { return ...; }    in place of APPLY: whether the body holds the point `v`
 */
#pragma once

#include "variations/shared/axes.h"
#include "variations/shared/scatter.h"

/* After this many misses the point is hidden, so a small body is also a faint one. */
enum { BODY_TRIES = 50 };

/* clang-format off */
#define APPLY_BODY(name) \
    KERNEL_FUNCTION bool name##_holds(params_##name p, vec3 v); \
    APPLY(name) \
    { \
        for (int32_t tries = 0; tries < BODY_TRIES; tries++) { \
            vec3 point = random_in_cube(w); \
            if (name##_holds(p, point)) { \
                hide(w, false); \
                return scaled(point, p.weight); \
            } \
        } \
        hide(w, true); \
        return xyz(0, 0, 0); \
    } \
    KERNEL_FUNCTION bool name##_holds(params_##name p, vec3 v)
/* clang-format on */

/* For PREPARE: a size that stays within the cube. */
KERNEL_FUNCTION void limit_body_size(real *size)
{
    *size = r_clamp(*size, 0, R(0.5));
}

/* For PREPARE: keeps a point's coordinates within `reach` of zero. */
KERNEL_FUNCTION void limit_body_point(real *x, real *y, real *z, real reach)
{
    *x = r_clamp(*x, -reach, reach);
    *y = r_clamp(*y, -reach, reach);
    *z = r_clamp(*z, -reach, reach);
}

/* Upright bodies stand along the y axis. */
KERNEL_FUNCTION real from_y_axis(vec3 v)
{
    return r_hypot(v.x, v.z);
}

/* How far a point lies beyond each pair of faces of a box with these half sides. */
KERNEL_FUNCTION vec3 beyond_box(vec3 v, real x, real y, real z)
{
    return minus(in_first_octant(v), xyz(x, y, z));
}

KERNEL_FUNCTION bool all_negative(vec3 v)
{
    return r_max(v.x, r_max(v.y, v.z)) < 0;
}

/* Where the foot of the point lies on a line: 0 at `from`, and 1 at `to`. */
KERNEL_FUNCTION real share_of_rod(vec3 v, vec3 from, vec3 to)
{
    vec3 rod = minus(to, from);
    return dot(minus(v, from), rod) / dot(rod, rod);
}

KERNEL_FUNCTION real distance_from_rod_at(vec3 v, vec3 from, vec3 to, real share)
{
    return length_of(minus(minus(v, from), scaled(minus(to, from), share)));
}

KERNEL_FUNCTION real distance_from_rod(vec3 v, vec3 from, vec3 to)
{
    return distance_from_rod_at(v, from, to, r_clamp(share_of_rod(v, from, to), 0, 1));
}

/* A cone with two flat ends, of these centres and radii. */
KERNEL_FUNCTION bool frustum_holds(vec3 v, vec3 from, vec3 to, real from_radius, real to_radius)
{
    real share = share_of_rod(v, from, to);
    return share > 0 && share < 1 &&
           distance_from_rod_at(v, from, to, share) < r_lerp(from_radius, to_radius, share);
}
