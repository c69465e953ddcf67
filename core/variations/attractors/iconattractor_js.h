/* Field and Golubitsky's symmetric icons, coloured in rings. `presetId` only serves JWildfire's
 * editor, to pick the other parameters. By Jesus Sosa. */
#include "variations/shared/complex.h"
#include "variations/shared/direct_color.h"
#include "variations/shared/stages.h"

VARIATION(iconattractor_js,
          PARAM(presetId, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(degree, 3, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(50)) PARAM(a, -1) PARAM(b, 0.1)
          PARAM(g, -0.82) PARAM(o, 0.12) PARAM(l, 1.56) PARAM(centerx, 0) PARAM(centery, 0)
          PARAM(scale, 5) DERIVED(per_scale) TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(iconattractor_js)
{
    p->degree = r_max(p->degree, 3);
    p->per_scale = per_color_scale(p->scale);
}

/* For an exponent below 64, by squaring. */
KERNEL_FUNCTION vec3 iconattractor_js_power(vec3 base, int32_t exponent)
{
    vec3 power = c_number(1, 0);
    for (int32_t bit = 0; bit < 6; bit++) {
        if (exponent >> bit & 1)
            power = c_mul(power, base);
        base = c_square(base);
    }
    return power;
}

APPLY(iconattractor_js)
{
    vec3 power = iconattractor_js_power(v, (int32_t)p.degree - 1);
    vec3 gain = c_number(p.l + p.a * norm2(v) + p.b * c_mul(power, v).x, p.o);
    vec3 point = c_result(w, plus(c_mul(gain, v), scaled(c_conj(power), p.g)), p.weight);
    w->color = repeating_color(p.per_scale * norm2(plus(point, c_number(p.centerx, p.centery))));
    discard_planar_sum(w, true);
    return point;
}
