/* A view down a tunnel through random cubes, each of which is empty, solid, or split into eight.
 * Its hash needs TRAIT(NEEDS_DOUBLE). */
#pragma once

#include "variations/shared/pattern.h"

enum { OCTREE_SIGHT = 6, OCTREE_LEVELS = 6 };

typedef struct {
    vec3 eye, pitch, yaw;
    real steps;
    real shows_grid, shows_borders, has_black_lines;
} OctreeView;

/* `aim` holds shares of a whole turn to the side and of a half turn upward, from behind and below.
 * It began as the mouse's place, which is ignored near the corner of a screen of size `screen`. */
KERNEL_FUNCTION OctreeView octree_view(real time, real steps, vec3 aim, vec3 screen, real grid,
                                       real borders, real black)
{
    bool aims = radius_of(stretched(aim, screen)) > 40;
    OctreeView view = {xyz(R(0.5) + R(0.4) * r_sin(time), R(0.5) + R(0.4) * r_cos(time), time),
                       polar(1, aims ? PI * (R(0.5) - aim.y) : 0, 0),
                       polar(1, aims ? TAU * (R(0.5) - aim.x) : 0, 0),
                       r_clamp(steps, 3, 100),
                       grid,
                       borders,
                       black};
    return view;
}

typedef struct {
    vec3 heading;        /* of length 1 */
    vec3 corner, inside; /* of the cube that it is in, and from there to its tip */
    vec3 entry;          /* the unit step by which it last changed cubes */
    real size, level, length;
    bool climbs;
} OctreeRay;

/* Below 0.5 a cube is empty, and from 0.95 on it is solid. */
KERNEL_FUNCTION real octree_fullness(vec3 corner, real size)
{
    real angle = dot(corner, xyz(R(13.46), R(41.74), R(-73.36))) + R(14.24) * size + R(17.34);
    return corner.x == 0 && corner.y == 0 ? 0 : r_fract(40000 * r_sin(angle));
}

/* Into the cube of twice the size. It climbs on if it has entered that one's parent too. */
KERNEL_FUNCTION void octree_climb(OctreeRay *ray)
{
    ray->size *= 2;
    ray->level -= 1;
    vec3 cell = each_floor(plus(scaled(ray->corner, 1 / ray->size), grey(R(0.25))));
    vec3 corner = scaled(cell, ray->size);
    ray->inside = plus(ray->inside, minus(ray->corner, corner));
    ray->corner = corner;
    bool is_upper = r_is_odd(dot(cell, ray->entry)), came_down = dot(ray->entry, grey(1)) < 0;
    ray->climbs = ray->level > 0 && is_upper == came_down;
}

KERNEL_FUNCTION void octree_descend(OctreeRay *ray)
{
    ray->size /= 2;
    ray->level += 1;
    vec3 in = ray->inside;
    vec3 child = xyz(hard_step(ray->size, in.x), hard_step(ray->size, in.y),
                     hard_step(ray->size, in.z));
    ray->corner = plus(ray->corner, scaled(child, ray->size));
    ray->inside = minus(in, scaled(child, ray->size));
}

KERNEL_FUNCTION real octree_wall_distance(real inside, real heading, real size)
{
    real slowness = 1 / r_max(r_abs(heading), R(0.001));
    return slowness * (size / 2 - r_sign(heading) * (inside - size / 2));
}

KERNEL_FUNCTION void octree_advance(OctreeRay *ray)
{
    vec3 heading = ray->heading;
    real x = octree_wall_distance(ray->inside.x, heading.x, ray->size);
    real y = octree_wall_distance(ray->inside.y, heading.y, ray->size);
    real z = octree_wall_distance(ray->inside.z, heading.z, ray->size);
    real length = r_min(x, r_min(y, z));
    ray->entry = x < r_min(y, z) ? xyz(r_sign(heading.x), 0, 0)
                 : y < z         ? xyz(0, r_sign(heading.y), 0)
                                 : xyz(0, 0, r_sign(heading.z));
    vec3 step = scaled(ray->entry, ray->size);
    ray->length += length;
    ray->corner = plus(ray->corner, step);
    /* Exactly on the face, or rounding would decide into which child the ray next descends. */
    vec3 across = each_abs(ray->entry),
         on_face = scaled(minus(scaled(across, ray->size), step), R(0.5));
    vec3 tip = plus(ray->inside, scaled(heading, length));
    ray->inside = plus(stretched(tip, minus(grey(1), across)), on_face);
    ray->climbs = ray->level > 0;
}

/* From the ray's tip to the nearest edge of the face by which it entered. */
KERNEL_FUNCTION real octree_edge_distance(const OctreeRay *ray)
{
    vec3 off_centre = each_abs(minus(ray->inside, grey(ray->size / 2)));
    vec3 on_face = stretched(off_centre, minus(grey(1), each_abs(ray->entry)));
    return ray->size / 2 - r_max(r_max(on_face.x, on_face.y), on_face.z);
}

/* Returns the share of the colour that the grid's lines leave. */
KERNEL_FUNCTION real octree_trace(OctreeView view, OctreeRay *ray)
{
    real clear = 1;
    for (real step = 0; step < view.steps && ray->length <= OCTREE_SIGHT; step += 1) {
        real fullness = octree_fullness(ray->corner, ray->size);
        if (ray->climbs)
            octree_climb(ray);
        else if (fullness >= R(0.95))
            break;
        else if (fullness >= R(0.5) && ray->level < OCTREE_LEVELS)
            octree_descend(ray);
        else
            octree_advance(ray);
        if (view.shows_grid >= 1)
            clear = r_min(80 * octree_edge_distance(ray), clear);
    }
    return clear;
}

KERNEL_FUNCTION vec3 octree_color(OctreeView view, vec3 place)
{
    vec3 ahead = scaled(xyz(place.x, place.y, 1), 1 / r_sqrt(norm2(place) + 1));
    OctreeRay ray = {pitched_and_yawed(ahead, view.pitch, view.yaw),
                     each_floor(view.eye),
                     each_fract(view.eye),
                     grey(0),
                     1,
                     0,
                     0,
                     false};
    real clear = octree_trace(view, &ray), line = view.has_black_lines >= 1 ? R(0) : R(1);
    vec3 color = grey(1 - line);
    if (ray.length < OCTREE_SIGHT) {
        real dye = r_fract(dot(ray.corner, xyz(R(15.23), R(754.345), R(3.454))));
        vec3 waves = each_sin(scaled(xyz(R(39.896), R(57.3225), R(48.25)), dye));
        color = stretched(each_lerp(waves, grey(1), R(0.5)),
                          scaled(minus(grey(3), ray.entry), R(0.25)));
        if (view.shows_borders >= 1)
            clear = r_clamp(20 * octree_edge_distance(&ray), 0, clear);
    }
    color = each_lerp(grey(line), color, clear);
    return xyz(r_sqrt(color.x), r_sqrt(color.y), r_sqrt(color.z));
}
