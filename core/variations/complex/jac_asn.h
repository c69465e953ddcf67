/* An elliptic integral of the first kind, or the inverse of sn, cn or sc, by Landen's ascending
 * transformation. From the type 4 on, amplitude and modulus change places. By dark-beam. */
#include "variations/shared/area_functions.h"
#include "variations/shared/trig_quotients.h"

VARIATION(jac_asn, PARAM(kr, 0.5) PARAM(ki, 0) PARAM(type, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
                   DERIVED(function) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(jac_asn)
{
    p->type = r_clamp(p->type, 0, 7);
    p->function = r_fmod(p->type, 4);
}

KERNEL_FUNCTION vec3 jac_asn_arcsine(vec3 c)
{
    return parts_swapped(area_sine(parts_swapped(c)));
}

/* The next amplitude, from this one and its sine. */
KERNEL_FUNCTION vec3 jac_asn_ascend(vec3 amplitude, vec3 sine, vec3 modulus)
{
    return scaled(plus(amplitude, jac_asn_arcsine(c_mul(modulus, sine))), R(0.5));
}

KERNEL_FUNCTION vec3 jac_asn_first_step(real function, vec3 v, vec3 modulus)
{
    vec3 amplitude = v, sine = v, i = c_number(0, 1);
    if (function == 0)
        sine = c_sin(v);
    else if (function == 1)
        amplitude = jac_asn_arcsine(v);
    else if (function == 2) {
        amplitude = c_mul(area_cosine(v), c_conj(i));
        sine = c_sqrt(c_shift(scaled(c_square(v), -1), 1));
    } else {
        amplitude = c_mul(area_sine(v), i);
        sine = c_mul(v, i);
    }
    return jac_asn_ascend(amplitude, sine, modulus);
}

APPLY(jac_asn)
{
    vec3 given = c_number(p.kr, p.ki), first = jac_asn_first_step(p.function, v, given);
    vec3 amplitude = p.type < 4 ? first : given, modulus = p.type < 4 ? given : first;
    /* 1 - modulus falls quadratically. Kept apart, it tells the last step in either precision. */
    vec3 factor = c_number(p.weight, 0), lack = c_shift(scaled(modulus, -1), 1);
    for (int step = 0; step < 10 && norm2(lack) > R(1e-32); step++) {
        if (step > 0)
            amplitude = jac_asn_ascend(amplitude, c_sin(amplitude), modulus);
        vec3 per_sum = c_reciprocal(c_shift(modulus, 1)), root = c_sqrt(modulus);
        factor = scaled(c_mul(factor, per_sum), 2);
        lack = c_mul(c_square(c_div(lack, c_shift(root, 1))), per_sum);
        modulus = scaled(c_mul(root, per_sum), 2);
    }
    vec3 half = c_shift(circular_argument(amplitude, R(0.5)), PI / 4);
    return c_result(w, c_mul(factor, c_log(c_div(c_sin(half), c_cos(half)))), 1);
}
