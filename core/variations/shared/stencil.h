/* The frame of the variations that cut a pattern out of the plane. They hide the points in the
 * pattern's holes, or with `invert` the others, and replace the x and y summed before them. */
#pragma once

#include "kernel/java_random.h"
#include "variations/shared/shader.h"
#include "variations/shared/stages.h"

#define TRUNCATED_PARAM(name, value) PARAM(name, value, WHOLE, TRUNCATED_BY_JWILDFIRE)

/* What the crop_ and the cut_ variations declare, given the default of `invert`. In mode 0 a cut
 * takes the point it is given, and in mode 1 a random one on a square sheet. */
#define CROP_ITEMS(inverted) TRUNCATED_PARAM(invert, inverted) TRAIT(HIDES) TRAIT(OF_JWILDFIRE)
#define CUT_ITEMS(inverted) TRUNCATED_PARAM(mode, 1) CROP_ITEMS(inverted)

/* As a sum, since gcc vectorises no loop that compares a lane's truth with a parameter's. */
KERNEL_FUNCTION bool is_cut_away(bool in_hole, real invert)
{
    return (int32_t)in_hole + (int32_t)saturated(invert) == 1;
}

/* The x and y of the result. A hidden point goes to the origin. */
KERNEL_FUNCTION vec3 cropped_plane(Walker *w, vec3 v, real weight, bool hidden)
{
    hide(w, hidden);
    discard_planar_sum(w, true);
    return planar(w, hidden ? 0 : weight * v.x, hidden ? 0 : weight * v.y);
}

/* Under preserve_z these crops add the depth of the xform's input, in their post form too. */
#define CROP_DEPTH(p, w) \
    ((w)->resting_z + (real)((w)->stage != STAGE_PRE) * PRESERVED_Z(p, (w)->input.z))

KERNEL_FUNCTION vec3 at_depth(vec3 v, real z)
{
    return xyz(v.x, v.y, z);
}

#define CROP_RESULT(p, v, w, outside) \
    at_depth(cropped_plane(w, v, (p).weight, is_cut_away(outside, (p).invert)), CROP_DEPTH(p, w))

typedef struct {
    vec3 at;
    real middle; /* of the sheet, in x and in y; it goes to the origin */
} SheetSpot;

/* The sheet reaches from `low` to `high` both ways. */
KERNEL_FUNCTION SheetSpot sheet_spot(Walker *w, vec3 v, real mode, real low, real high)
{
    real across = random01(w);
    real up = random01(w);
    /* The same as `mode > 0`, but gcc vectorises only a test that may differ between lanes. */
    bool drawn = mode > across;
    SheetSpot spot = {plane_point(drawn ? r_lerp(low, high, across) : v.x,
                                  drawn ? r_lerp(low, high, up) : v.y),
                      saturated(mode) * (low + high) / 2};
    return spot;
}

KERNEL_FUNCTION vec3 cut_sheet(Walker *w, SheetSpot spot, real weight, bool hidden)
{
    real shift = -weight * spot.middle;
    return moved_by(cropped_plane(w, spot.at, weight, hidden), shift, shift);
}

#define CUT_RESULT(p, spot, w, in_hole) \
    cut_sheet(w, spot, (p).weight, is_cut_away(in_hole, (p).invert))

/* The z of the few cuts that pass no depth on for a hidden point. */
#define SHOWN_DEPTH(p, v, w) flat_depth(w, is_hidden(w) ? 0 : PRESERVED_Z(p, (v).z))

/* One of four numbers. A chain of tests on a parameter would keep the loop from vectorising. */
KERNEL_FUNCTION real by_type(real type, real first, real second, real third, real fourth)
{
    real past_first = saturated(type), past_second = saturated(type - 1),
         past_third = saturated(type - 2);
    return (1 - past_first) * first + (past_first - past_second) * second +
           (past_second - past_third) * third + past_third * fourth;
}

/* The range that most cuts allow. */
KERNEL_FUNCTION real usual_zoom(real zoom)
{
    return r_clamp(zoom, R(0.1), 50);
}

/* In PREPARE: how far a seed moves the pattern. */
KERNEL_FUNCTION vec3 seeded_shift(real seed)
{
    JavaRandom random = java_random(r_to_int(seed));
    real x = seed * java_unit(&random);
    return plane_point(x, seed * java_unit(&random));
}

/* In PREPARE: how far `randomize` moves a Truchet pattern, in x and in y. */
KERNEL_FUNCTION real randomized_shift(real randomize)
{
    return -randomize * r_sin(randomize * 180 / PI);
}

/* Where v is in its brick, from 0 to 1 either way. Odd courses are moved by half a brick. */
KERNEL_FUNCTION vec3 place_in_brick(vec3 v)
{
    return each_fract(moved_by(v, r_is_odd(r_floor(v.y)) ? R(0.5) : 0, 0));
}

/* The nearest corner or middle of a grid's cells, which are 1 wide and `height` high. It is given
 * in cells, and is the centre of a hexagon if the height is the root of 3. */
KERNEL_FUNCTION vec3 nearest_staggered(vec3 v, real height)
{
    real rows = v.y / height;
    vec3 corner = plane_point(r_rint(v.x), r_rint(rows));
    vec3 middle = plane_point(r_floor(v.x) + R(0.5), r_floor(rows) + R(0.5));
    bool at_middle = r_square(v.x - middle.x) + r_square(v.y - height * middle.y) <
                     r_square(v.x - corner.x) + r_square(v.y - height * corner.y);
    return plane_point(at_middle ? middle.x : corner.x, at_middle ? middle.y : corner.y);
}

/* How far v is from the circle about (x, y). */
KERNEL_FUNCTION real off_circle(vec3 v, real x, real y, real radius)
{
    return r_abs(r_hypot(v.x - x, v.y - y) - radius);
}

/* Half the width of the octagon about the origin that passes through v. */
KERNEL_FUNCTION real octagon_reach(vec3 v)
{
    return r_max(r_max(r_abs(v.x), r_abs(v.y)), R(0.7071) * (r_abs(v.x) + r_abs(v.y)));
}
