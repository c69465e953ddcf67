/* A random streak toward `angle` degrees, of another length for each of `width` blocks to a unit.
 * It is meant to be added to another variation. By Bezo97. */
#include "variations/shared/shift_hash.h"

VARIATION(pixel_flow, PARAM(angle, 90) PARAM(len, 0.1) PARAM(width, 200) PARAM(seed, 42, WHOLE)
                      PARAM(enable_dc, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) DERIVED(flow_x, flow_y)
                      TRAIT(COLORS) TRAIT(2D))

PREPARE(pixel_flow)
{
    p->flow_x = p->weight * p->len * r_cos(p->angle * (PI / 180));
    p->flow_y = p->weight * p->len * r_sin(p->angle * (PI / 180));
}

/* Some blocks take a neighbour's number, which makes them look wider. */
KERNEL_FUNCTION real pixel_flow_block(real x, real seed, bool in_jwildfire)
{
    real block = r_floor(x), jump = 2 - 4 * shift_hash(hash_word(block * seed + 1));
    return in_jwildfire ? r_trunc(block + jump) : block + r_trunc(jump);
}

APPLY(pixel_flow)
{
    bool in_jwildfire = FOLLOWS(p, JWILDFIRE);
    real column = pixel_flow_block(v.x * p.width, p.seed, in_jwildfire);
    real row = pixel_flow_block(v.y * p.width, p.seed, in_jwildfire);
    real half = R(0.5) * row * p.seed;
    real length = R(0.5) * (shift_hash(hash_word(row - column * p.seed)) +
                            shift_hash(hash_word(column + (in_jwildfire ? r_trunc(half) : half))));
    real along = random01(w);
    real distance = length * r_square(along * along);
    w->color = p.enable_dc > 0 ? along : w->color;
    return planar(w, p.flow_x * distance, p.flow_y * distance);
}
