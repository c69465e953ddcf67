/* Cuts out random letters of five by five dots, in squares of several sizes. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_alientext, TRUNCATED_PARAM(seed, 1000) TRUNCATED_PARAM(subdivisions, 3) PARAM(zoom, 1)
                         CUT_ITEMS(0) DERIVED(shift) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_alientext)
{
    p->subdivisions = r_clamp(p->subdivisions, 0, 4);
    p->shift = seeded_shift(p->seed).x;
}

KERNEL_FUNCTION real cut_alientext_hash(vec3 v)
{
    return r_fract(R(2398.5453) * r_sin(R(129.9898) * v.x + R(4.1414) * v.y));
}

APPLY(cut_alientext)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift, 0);
    real letters = 2; /* in a unit of length */
    for (int32_t level = 0; level <= r_to_int(p.subdivisions); level++) {
        vec3 block = scaled(each_floor(scaled(at, letters)), 1 / letters);
        letters *= 2;
        if (cut_alientext_hash(moved_by(block, R(454.4543), R(454.4543))) > R(0.3))
            break;
    }
    /* A letter has a blank margin. Its nine joints are set, and the strokes between by chance. */
    vec3 pixel = each_floor(scaled(at, 7 * letters));
    real column = floor_mod(pixel.x, 7), row = floor_mod(pixel.y, 7);
    real ink = floor_mod(column, 2) + floor_mod(row, 2) +
               hard_step(R(0.5), cut_alientext_hash(pixel));
    return CUT_RESULT(p, spot, w, (ink >= 2) & (r_max(r_abs(column - 3), r_abs(row - 3)) < 3));
}
