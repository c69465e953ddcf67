/* Roger Bagula's crown, a Weierstrass function bent into a closed curve. By Jesus Sosa. */
#include "variations/shared/scatter.h"

enum { CROWN_TERMS = 14, CROWN_STEPS = 1 << 23 /* of a random number */ };

VARIATION(crown_js, PARAM(a, 5) PARAM(b, 0.6309297535714574)
                    DERIVED(decay, whole_speed[CROWN_TERMS], part_speed[CROWN_TERMS]) TRAIT(COLORS)
                    TRAIT(OF_JWILDFIRE))

/* The last terms turn billions of times. A float keeps their phases only if the whole part of each
 * speed is multiplied in whole numbers, where full turns drop out. */
PREPARE(crown_js)
{
    p->decay = r_pow(p->a, -p->b);
    real speed = p->a;
    for (int term = 0; term < CROWN_TERMS; term++) {
        p->whole_speed[term] = r_clamp(r_fmod(r_floor(speed), CROWN_STEPS), -CROWN_STEPS,
                                       CROWN_STEPS);
        p->part_speed[term] = r_fract(speed);
        speed *= -p->a;
    }
}

APPLY(crown_js)
{
    real time = random_centred(w), size = p.decay;
    uint32_t steps = (uint32_t)(int32_t)(time * (int)CROWN_STEPS);
    vec3 sum = xyz(0, 0, 0);
    FEW_TURNS
    for (int term = 0; term < CROWN_TERMS; term++) {
        uint32_t phase = steps * (uint32_t)(int32_t)p.whole_speed[term] % CROWN_STEPS;
        real turns = (real)(int32_t)phase / (int)CROWN_STEPS + p.part_speed[term] * time;
        sum = plus(sum, polar(size, TAU * turns, 0));
        size *= p.decay;
    }
    vec3 point = scaled(xyz(sum.y, sum.x, r_square(norm2(sum))), p.weight);
    w->color = r_fract(norm2(plus(w->sum, point)));
    return point;
}
