/* A random streak toward `angle` degrees, of another length for each of `width` blocks to a unit.
 * It is meant to be added to another variation. */
#include "variations/shared/noise.h"

VARIATION(pixel_flow, PARAM(angle, 90) PARAM(len, 0.1) PARAM(width, 200) PARAM(seed, 42, WHOLE)
                          PARAM(enable_dc, 0, WHOLE) DERIVED(flow_x, flow_y) TRAIT(COLORS))

PREPARE(pixel_flow)
{
    p->flow_x = p->weight * p->len * r_cos(p->angle * (PI / 180));
    p->flow_y = p->weight * p->len * r_sin(p->angle * (PI / 180));
}

KERNEL_FUNCTION uint32_t pixel_flow_fold(uint32_t bits, int32_t shift)
{
    return bits ^ (uint32_t)((int32_t)bits >> shift);
}

/* A multiply-and-shift hash of a number's whole part, in [0, 1]. Its shifts keep the sign. */
KERNEL_FUNCTION real pixel_flow_hash(real number)
{
    uint32_t bits = 9 * (pixel_flow_fold(hash_word(number), 16) ^ 61);
    return hash_share(pixel_flow_fold(pixel_flow_fold(bits, 4) * 0x27d4eb2du, 15));
}

/* Some blocks take a neighbour's number, which makes them look wider. */
KERNEL_FUNCTION real pixel_flow_block(real x, real seed)
{
    real block = r_floor(x);
    return block + r_trunc(2 - 4 * pixel_flow_hash(block * seed + 1));
}

APPLY(pixel_flow)
{
    real column = pixel_flow_block(v.x * p.width, p.seed),
         row = pixel_flow_block(v.y * p.width, p.seed);
    real length = R(0.5) * (pixel_flow_hash(row - column * p.seed) +
                            pixel_flow_hash(column + R(0.5) * row * p.seed));
    real along = random01(w);
    real distance = length * r_square(along * along);
    w->color = p.enable_dc > 0 ? along : w->color;
    return planar(w, p.flow_x * distance, p.flow_y * distance);
}
