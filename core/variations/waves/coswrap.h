/* Blends each coordinate with a cosine of itself, and with one that starts over `repeat` times
 * between -1 and 1. The weight scales about (-1, -1). In Apophysis it replaces the variations
 * before it. */
#include "variations/shared/cyclic.h"
#include "variations/shared/stages.h"

VARIATION(coswrap, PARAM(repeat, 1, WHOLE) PARAM(amount_x, 0) PARAM(amount_y, 0) PARAM(phase_x, 0)
                   PARAM(phase_y, 0) DERIVED(shift_x, shift_y, blend_x, blend_y))

KERNEL_FUNCTION real coswrap_wave(real angle)
{
    return R(0.5) - R(0.5) * r_cos(angle);
}

PREPARE(coswrap)
{
    p->repeat = r_max(r_abs(p->repeat), 1);
    p->shift_x = PI * cyclic(p->phase_x, -1, 1);
    p->shift_y = PI * cyclic(p->phase_y, -1, 1);
    p->blend_x = coswrap_wave(p->amount_x + p->shift_x);
    p->blend_y = coswrap_wave(p->amount_y + p->shift_y);
}

KERNEL_FUNCTION real coswrap_axis(real x, real repeat, real shift, real blend)
{
    real share = R(0.5) * (x + 1);
    real once = r_lerp(share, coswrap_wave(4 * share + shift), blend);
    return r_lerp(once, coswrap_wave(4 * r_fmod(repeat * share, 1) + shift), blend);
}

APPLY(coswrap)
{
    discard_planar_sum(w, FOLLOWS(p, APOPHYSIS));
    return planar(w, 2 * p.weight * coswrap_axis(v.x, p.repeat, p.shift_x, p.blend_x) - 1,
                  2 * p.weight * coswrap_axis(v.y, p.repeat, p.shift_y, p.blend_y) - 1);
}
