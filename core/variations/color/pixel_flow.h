/* A random streak toward `angle` degrees, of another length for each of `width` blocks to a unit.
 * It is meant to be added to another variation. By Bezo97. */
#include "variations/shared/shift_hash.h"

VARIATION(pixel_flow, PARAM(angle, 90) PARAM(len, 0.1) PARAM(width, 200) PARAM(seed, 42, WHOLE)
                      PARAM(enable_dc, 0, WHOLE) DERIVED(flow_x, flow_y) TRAIT(COLORS))

PREPARE(pixel_flow)
{
    p->flow_x = p->weight * p->len * r_cos(p->angle * (PI / 180));
    p->flow_y = p->weight * p->len * r_sin(p->angle * (PI / 180));
}

/* Some blocks take a neighbour's number, which makes them look wider. */
KERNEL_FUNCTION real pixel_flow_block(real x, real seed)
{
    real block = r_floor(x);
    return block + r_trunc(2 - 4 * shift_hash(hash_word(block * seed + 1)));
}

APPLY(pixel_flow)
{
    real column = pixel_flow_block(v.x * p.width, p.seed),
         row = pixel_flow_block(v.y * p.width, p.seed);
    real length = R(0.5) * (shift_hash(hash_word(row - column * p.seed)) +
                            shift_hash(hash_word(column + R(0.5) * row * p.seed)));
    real along = random01(w);
    real distance = length * r_square(along * along);
    w->color = p.enable_dc > 0 ? along : w->color;
    return planar(w, p.flow_x * distance, p.flow_y * distance);
}
