/* Bends the unit disc into one half of the yin-yang sign, or with `dual_t` into either half.
 * By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(yin_yang, PARAM(radius, 0.5) PARAM(ang1, 0) PARAM(ang2, 0) PARAM(dual_t, 1, WHOLE)
                    PARAM(outside, 0, WHOLE) DERIVED(cosine1, sine1, cosine2, sine2, second_chance,
                                                     passed) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(yin_yang)
{
    p->radius = r_clamp(p->radius, 0, 1);
    p->cosine1 = r_cos(PI * p->ang1);
    p->sine1 = r_sin(PI * p->ang1);
    p->cosine2 = r_cos(PI * p->ang2);
    p->sine2 = r_sin(PI * p->ang2);
    p->second_chance = p->dual_t > 0 ? R(0.5) : 0;
    p->passed = p->outside > 0 ? p->weight : 0;
}

/* The upper half of the disc becomes a tail of half circles, which shrink toward its left end. */
KERNEL_FUNCTION vec3 yin_yang_tail(vec3 v, real radius)
{
    real half_chord = r_sqrt(r_max(1 - v.y * v.y, 0));
    real size = r_lerp(1, radius, R(0.5) * (1 - v.x / r_nonzero(half_chord)));
    return c_number(2 * half_chord * size - 1,
                    2 * v.y * size * r_sqrt(half_chord / (1 + half_chord)));
}

APPLY(yin_yang)
{
    bool second = random01(w) < p.second_chance, inside = norm2(v) < 1;
    real radius = second ? 1 - p.radius : p.radius;
    vec3 spun = c_mul(v, c_number(second ? p.cosine2 : p.cosine1, second ? p.sine2 : p.sine1));
    vec3 tail = yin_yang_tail(spun, radius), head = c_shift(scaled(spun, 1 - radius), radius);
    vec3 half = spun.y > 0 ? tail : head;
    return c_result(w, inside ? half : v, inside ? (second ? -p.weight : p.weight) : p.passed);
}
