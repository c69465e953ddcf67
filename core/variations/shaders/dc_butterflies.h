/* Paints a fractal of wings, from orbits under the sine of an inverse fourth power. It discards the
 * x and y of the variations before it. In single precision the sine overflows too soon.
 * By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_butterflies,
          CAST_PARAM(seed, 1000) PARAM(time, 0) PARAM(zoom, 1) PARAM(red, 1) PARAM(green, 1)
          PARAM(blue, 1) PATTERN_ITEMS DERIVED(pull) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_butterflies)
{
    p->red = r_clamp(p->red, -1, 1);
    p->green = r_clamp(p->green, -1, 1);
    p->blue = r_clamp(p->blue, -1, 1);
    p->pull = R(0.9) * (1 + 2 * r_sin(R(0.1) * p->time));
}

/* From where the orbit settles or leaps away, and how near it came to (1, 1). */
KERNEL_FUNCTION real dc_butterflies_phase(vec3 start, real pull)
{
    vec3 at = start;
    real nearest = R(1e10);
    for (int32_t i = 0; i < 100; i++) {
        vec3 base = plus(at, start);
        vec3 power = polar(1 / r_square(norm2(base)), -4 * rough_angle(base.y, base.x), 0);
        vec3 next = plus(minus(c_sin(power), scaled(at, pull)), start);
        real stride = norm2(minus(next, at));
        nearest = r_min(norm2(moved_by(next, -1, -1)), nearest);
        if (!(stride >= R(1e-5) && stride <= 10000)) {
            at = each_lerp(at, next, stride < 1 ? 100000 * stride : 10000 / stride);
            break;
        }
        at = next;
    }
    return R(2.3) + r_log(nearest * r_abs(at.x * at.y));
}

APPLY(dc_butterflies)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    real phase = dc_butterflies_phase(scaled(place, p.zoom), p.pull);
    vec3 waves = each_sin(plus(xyz(p.red, p.green, p.blue), grey(phase)));
    discard_planar_sum(w, true);
    return PATTERN_RESULT(p, w, place, each_lerp(waves, grey(1), R(0.5)));
}
