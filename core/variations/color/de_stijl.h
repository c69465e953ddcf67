/* Colours the plane like a painting by Mondrian: districts of squares, each district with a size of
 * its own, crossed by lines of the first colour. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/seeded_lot.h"
#include "variations/shared/shift_hash.h"

VARIATION(de_stijl, PARAM(max_size, 0.5) PARAM(min_size, 0.1) PARAM(chaos, 5)
                    PARAM(line_thickness, 0.02) PARAM(seed, 12345, WHOLE, TRUNCATED_BY_JWILDFIRE)
                    DERIVED(seed_high, seed_low) TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(COLORS))

PREPARE(de_stijl)
{
    /* In two halves, which single precision holds. */
    p->seed_high = r_floor(p->seed / 65536);
    p->seed_low = p->seed - 65536 * p->seed_high;
}

APPLY(de_stijl)
{
    uint32_t seed = hash_word(p.seed_high) << 16 | hash_word(p.seed_low);
    vec3 district = square_cell(scaled(v, 1 / p.chaos));
    real lot = shift_hash(seed + (31337 * hash_word(district.x) ^ 8191 * hash_word(district.y)));
    real size = r_max(r_lerp(p.min_size, p.max_size, lot), R(1e-6));
    vec3 cell = nearest_whole_point(scaled(v, 1 / size)), offset = minus(v, scaled(cell, size));
    real color = seeded_lot((seed + 73856093u * hash_word(cell.x)) ^ 19349663u * hash_word(cell.y));
    w->color = r_min(r_abs(offset.x), r_abs(offset.y)) < R(0.025) * p.line_thickness ? 0 : color;
    return c_result(w, v, p.weight);
}
