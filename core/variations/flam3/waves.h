/* Ripples each coordinate along the other. The affine map gives the heights and the lengths. */
#include "variations/shared/guards.h"

VARIATION(waves, DERIVED(height_x, height_y, rate_x, rate_y) TRAIT(COMMON) TRAIT(2D))

/* A map without an offset asks for waves so short that they are noise. A float of that size has no
 * fraction of a turn left, so a hash of it serves as the phase. */
KERNEL_FUNCTION real waves_sine(real phase)
{
    if (!REAL_IS_DOUBLE && r_abs(phase) > R(1e6))
        phase = (real)(int32_t)(float_to_bits((float)phase) * 0x9e3779b9u) * (PI / R(2147483648.0));
    return r_sin(phase);
}

PREPARE(waves)
{
    p->height_x = affine.yx;
    p->height_y = affine.yy;
    p->rate_x = 1 / NONZERO_SQUARE(*p, affine.ox);
    p->rate_y = 1 / NONZERO_SQUARE(*p, affine.oy);
}

APPLY(waves)
{
    return planar(w, p.weight * (v.x + p.height_x * waves_sine(p.rate_x * v.y)),
                  p.weight * (v.y + p.height_y * waves_sine(p.rate_y * v.x)));
}
