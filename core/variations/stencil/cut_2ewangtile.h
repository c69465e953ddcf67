/* Cuts out paths on Wang tiles, each of whose edges is open or closed at random. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_2ewangtile, TRUNCATED_PARAM(seed, 1000) PARAM(zoom, 25) CUT_ITEMS(0)
                          DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_2ewangtile)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

/* 1 or 0, by Dave Hoskins' hash without a sine. */
KERNEL_FUNCTION real cut_2ewangtile_opening(real x, real y)
{
    real a = r_fract(R(0.1031) * x), b = r_fract(R(0.1031) * y);
    real stir = a * (a + 2 * b) + R(19.19) * (2 * a + b);
    return hard_step(R(0.5), r_fract((a + b + 2 * stir) * (a + stir)));
}

/* From the paths, which are 0.1 wide. */
KERNEL_FUNCTION real cut_2ewangtile_distance(vec3 v)
{
    vec3 tile = each_floor(v), at = from_cell_middle(v);
    real top = cut_2ewangtile_opening(tile.x, tile.y),
         bottom = cut_2ewangtile_opening(tile.x, tile.y - 1);
    real left = cut_2ewangtile_opening(-tile.x, -tile.y),
         right = cut_2ewangtile_opening(-tile.x - 1, -tile.y);
    real openings = top + bottom + left + right;
    vec3 lean = plane_point(right - left, top - bottom);
    if (openings == 0)
        return R(1.414);
    if (openings == 4)
        return R(0.45) - r_hypot(r_abs(at.x) - R(0.5), r_abs(at.y) - R(0.5));
    if (openings == 2) {
        real off_straight = r_abs(top > 0 ? at.x : at.y);
        return (top == bottom ? off_straight : off_circle(at, lean.x / 2, lean.y / 2, R(0.5))) -
               R(0.05);
    }
    real along = dot(at, lean), across = r_abs(at.x * lean.y - at.y * lean.x);
    real flared = R(0.45) - r_hypot(along - R(0.5), across - R(0.5));
    if (openings == 3)
        return r_max(flared, -along - R(0.05));
    /* A dead end is a knob, with a hole if it opens at the top. */
    real knob = along >= across ? flared : radius_of(at) - (SQRT2 / 2 - R(0.45));
    return top > 0 ? r_max(knob, R(0.15) - radius_of(at)) : knob;
}

APPLY(cut_2ewangtile)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    real distance = cut_2ewangtile_distance(moved_by(at, R(0.5), R(0.5)));
    real beyond = r_min(distance, r_abs(distance - R(0.1)) - R(0.1));
    return CUT_RESULT(p, spot, w, smooth_step(0, R(0.001), beyond / p.zoom) < R(0.91));
}
