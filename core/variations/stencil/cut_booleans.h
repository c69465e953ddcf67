/* Cuts out the cells where the sine of their coordinates' XOR, AND or OR is positive: types 0 to 2.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_booleans, TRUNCATED_PARAM(seed, 1000) TRUNCATED_PARAM(type, 0) PARAM(zoom, 250)
                        CUT_ITEMS(0) DERIVED(shift_x, shift_y) TRAIT(2D))

PREPARE(cut_booleans)
{
    vec3 shift = seeded_shift(p->seed);
    p->shift_x = shift.x;
    p->shift_y = shift.y;
}

APPLY(cut_booleans)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, 0, 1);
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift_x, p.shift_y);
    uint32_t x = hash_word(at.x), y = hash_word(at.y);
    int32_t radians = (int32_t)(p.type < 1 ? x ^ y : p.type < 2 ? x & y : x | y);
    /* The factor is 2^64 / tau, so this is the fraction of a turn, however large the angle. */
    int32_t phase = (int32_t)((uint64_t)radians * 0x28be60db9391054au >> 32);
    return CUT_RESULT(p, spot, w, phase > 0);
}
