/* Cuts out ribbed arcs on Truchet tiles of two sizes, with more large ones if `levels` is 1. The
 * arcs are round, or have 8, 12 or 16 sides: shapes 0 to 3. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_tstruchet, TRUNCATED_PARAM(seed, 1000) TRUNCATED_PARAM(shape, 0)
                         TRUNCATED_PARAM(levels, 0) TRUNCATED_PARAM(arcs, 0) PARAM(zoom, 5)
                         CUT_ITEMS(0) DERIVED(shift_x, shift_y) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_tstruchet)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

KERNEL_FUNCTION real cut_tstruchet_sine(vec3 v)
{
    return r_sin(57 * r_floor(v.x) + 27 * r_floor(v.y));
}

/* Half the width of the shape about (x, y) that passes through v. */
KERNEL_FUNCTION real cut_tstruchet_reach(vec3 v, real x, real y, real shape)
{
    vec3 size = each_abs(moved_by(v, -x, -y));
    real longer = r_max(size.x, size.y), shorter = r_min(size.x, size.y);
    real octagon = octagon_reach(size);
    return by_type(shape, radius_of(size), octagon, r_max(longer, (SQRT3 * longer + shorter) / 2),
                   r_max(octagon, R(0.92388) * longer + R(0.382683) * shorter));
}

APPLY(cut_tstruchet)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    bool large = r_fract(262144 * cut_tstruchet_sine(scaled(at, 2))) <
                 (p.levels > 0 ? R(0.5) : R(0.35));
    real tiles = large ? 2 : 4; /* in a unit of length */
    at = scaled(at, tiles);
    real chance = r_fract(R(27.63) * r_fract(32768 * cut_tstruchet_sine(at)));
    vec3 offset = from_cell_middle(at);
    offset.y = chance < R(0.5) ? offset.y : -offset.y;

    /* One arc, and either another or two dots. Small tiles have the sides swapped. */
    bool dotted = r_fract(R(57.53) * chance + R(0.47)) < R(0.35) - saturated(p.arcs);
    real arc = r_abs(cut_tstruchet_reach(offset, R(0.5), R(0.5), p.shape) - R(0.5));
    real other = dotted ? r_min(cut_tstruchet_reach(offset, R(-0.5), 0, p.shape),
                                cut_tstruchet_reach(offset, 0, R(-0.5), p.shape))
                        : r_abs(cut_tstruchet_reach(offset, R(-0.5), R(-0.5), p.shape) - R(0.5));
    real band = r_min(arc, other) - R(1.0 / 6);
    real corner = cut_tstruchet_reach(each_abs(offset), R(0.5), R(0.5), p.shape) - R(1.0 / 6);
    real depth = R(0.01) - r_min(large ? band : -band, corner) / tiles;

    real blur = R(0.01) / r_sqrt(tiles);
    real ribs = r_clamp(1 + r_sin(R(6.283 * 18) * depth), 0, R(1.25));
    real shade = r_max(R(0.75) + 10 * depth, 0) * ribs * smooth_step(blur, 0, R(0.015) - depth) *
                 smooth_step(0, blur, r_abs(depth - R(0.12)) - R(0.02));
    return CUT_RESULT(p, spot, w, shade > R(0.3));
}
