/* One of the two generators of a Kleinian group, or its inverse. The recipes are those of Mumford,
 * Series and Wright's "Indra's Pearls", and variants. The weight scales the whole picture. */
#include "variations/shared/complex.h"

VARIATION(klein_group, PARAM(a_re, 2) PARAM(a_im, 0) PARAM(b_re, 2) PARAM(b_im, 0)
                       PARAM(recipe, 0, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(avoid_reversal, 0)
                       DERIVED(first[8], second[8]) TRAIT(OF_JWILDFIRE) TRAIT(2D))

enum {
    KLEIN_GROUP_MASKIT = 1,
    KLEIN_GROUP_JORGENSEN,
    KLEIN_GROUP_RILEY,
    KLEIN_GROUP_FREE_RILEY,
    KLEIN_GROUP_FREE_MASKIT,
    KLEIN_GROUP_LEYS
};

KERNEL_FUNCTION void klein_group_store(real *matrix, vec3 a, vec3 b, vec3 c, vec3 d)
{
    const vec3 entries[4] = {a, b, c, d};
    for (uint64_t i = 0; i < 4; i++) {
        matrix[2 * i] = entries[i].x;
        matrix[2 * i + 1] = entries[i].y;
    }
}

/* The trace of the generators' product that makes their commutator parabolic. */
KERNEL_FUNCTION vec3 klein_group_product_trace(vec3 ta, vec3 tb)
{
    vec3 half = scaled(c_mul(ta, tb), R(0.5));
    vec3 discriminant = minus(c_square(half), plus(c_square(ta), c_square(tb)));
    discriminant.y = discriminant.y == 0 ? 0
                                         : discriminant.y; /* above the cut, whatever zero's sign */
    return minus(half, c_sqrt(discriminant));
}

KERNEL_FUNCTION void klein_group_grandma(params_klein_group *p, vec3 ta, vec3 tb)
{
    vec3 tab = klein_group_product_trace(ta, tb), i = c_number(0, 1);
    vec3 half_a = scaled(ta, R(0.5)), half_b = scaled(tb, R(0.5));
    vec3 z0 = c_div(c_mul(c_shift(tab, -2), half_b), minus(c_mul(plus(half_b, i), tab), ta));
    vec3 middle = minus(c_mul(half_a, tab), tb);
    vec3 upper = c_div(plus(middle, scaled(i, 2)), c_mul(c_shift(tab, 2), z0));
    vec3 lower = c_div(c_mul(minus(middle, scaled(i, 2)), z0), c_shift(tab, -2));
    klein_group_store(p->first, half_a, upper, lower, half_a);
    klein_group_store(p->second, minus(half_b, i), half_b, half_b, plus(half_b, i));
}

KERNEL_FUNCTION void klein_group_jorgensen(params_klein_group *p, vec3 ta, vec3 tb)
{
    vec3 tab = klein_group_product_trace(ta, tb), a = c_div(ta, tab), b = c_div(tb, tab);
    klein_group_store(p->first, minus(ta, b), c_div(a, tab), ta, b);
    klein_group_store(p->second, minus(tb, a), scaled(c_div(b, tab), -1), scaled(tb, -1), a);
}

PREPARE(klein_group)
{
    vec3 a = c_number(p->a_re, p->a_im), b = c_number(p->b_re, p->b_im);
    vec3 zero = c_number(0, 0), one = c_number(1, 0), minus_i = c_number(0, -1);
    int32_t recipe = r_to_int(p->recipe);
    if (recipe < KLEIN_GROUP_MASKIT || recipe > KLEIN_GROUP_LEYS)
        klein_group_grandma(p, a, b);
    else if (recipe == KLEIN_GROUP_JORGENSEN)
        klein_group_jorgensen(p, a, b);
    else {
        if (recipe == KLEIN_GROUP_RILEY || recipe == KLEIN_GROUP_FREE_RILEY)
            klein_group_store(p->first, one, zero, a, one);
        else
            klein_group_store(p->first, c_mul(a, minus_i), minus_i, minus_i, zero);
        if (recipe == KLEIN_GROUP_LEYS)
            b.x = 2 * r_cos(PI / b.x);
        klein_group_store(p->second, one, recipe <= KLEIN_GROUP_RILEY ? c_number(2, 0) : b, zero,
                          one);
    }
}

APPLY(klein_group)
{
    bool first = random_bit(w), inverse = random_bit(w);
    real m[8], sign = inverse ? -1 : 1;
    for (int i = 0; i < 8; i++)
        m[i] = first ? p.first[i] : p.second[i];
    vec3 a = c_number(m[0], m[1]), b = c_number(sign * m[2], sign * m[3]);
    vec3 c = c_number(sign * m[4], sign * m[5]), d = c_number(m[6], m[7]);
    return c_result(w, c_mobius(scaled(v, 1 / p.weight), inverse ? d : a, b, c, inverse ? a : d),
                    p.weight);
}
