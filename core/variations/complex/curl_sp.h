/* curl on a power of each coordinate, with its denominator held sx and sy away from the axes. In
 * Apophysis that denominator also shifts the colour. By Xyrus02. */
#include "variations/shared/classics.h"
#include "variations/shared/powers.h"

VARIATION(curl_sp, PARAM(pow, 1) PARAM(c1, 0, IN_JWILDFIRE(-0.01)) PARAM(c2, 0, IN_JWILDFIRE(0.03))
                   PARAM(sx, 0) PARAM(sy, 0) PARAM(dc, 0) DERIVED(per_pow, tint) TRAIT(COLORS))

PREPARE(curl_sp)
{
    p->per_pow = 1 / r_nonzero(p->pow);
    p->tint = FOLLOWS(*p, FRACTORIUM) ? 0 : p->dc / 10;
}

APPLY(curl_sp)
{
    v = xyz(signed_power(v.x, p.pow), signed_power(v.y, p.pow), signed_power(v.z, p.pow));
    vec3 terms = plus(scaled(v, p.c1), scaled(c_square(v), p.c2));
    vec3 divisor = c_number(1 + separated(terms.x, p.sx), separated(terms.y, p.sy));
    real size = r_nonzero(r_powr(norm2(divisor), p.per_pow));
    w->color = r_clamp(w->color + (p.tint == 0 ? 0 : p.tint * size), 0, 1);
    vec3 product = c_mul(v, c_conj(divisor));
    return scaled(xyz(product.x, product.y, v.z), p.weight / size);
}
