/* The polylogarithm of order n, of a power of the point: by its own series near the origin, and
 * further out by twenty terms of a series in the logarithm. By dark-beam. */
#include "variations/shared/complex.h"

enum { POLYLOGARITHM_TERMS = 20 };

VARIATION(polylogarithm, PARAM(n, 2, WHOLE) PARAM(zpow, 1)
                         DERIVED(near[POLYLOGARITHM_TERMS], far[POLYLOGARITHM_TERMS], singular,
                                 reach2) TRAIT(OF_JWILDFIRE) TRAIT(2D))

/* For s >= 2, by the Euler-Maclaurin formula. */
KERNEL_FUNCTION real polylogarithm_zeta_sum(real s)
{
    const int terms = 32;
    const real end = (real)terms;
    real tail = end / (s - 1) + R(0.5) +
                s / (12 * end) * (1 - (s + 1) * (s + 2) / (60 * end * end));
    real sum = tail * r_powr(end, -s);
    for (int k = 1; k < terms; k++)
        sum += r_powr((real)k, -s);
    return sum;
}

/* Riemann's zeta function at a whole number other than 1. */
KERNEL_FUNCTION real polylogarithm_zeta(int s)
{
    if (s > 1)
        return polylogarithm_zeta_sum((real)s);
    if (s % 2 == 0)
        return s == 0 ? R(-0.5) : 0;
    real reflected = (s % 4 == -1 ? R(-1) : 1) * polylogarithm_zeta_sum((real)(1 - s)) / PI;
    for (int k = 1; k <= -s; k++)
        reflected *= (real)k / TAU;
    return reflected;
}

PREPARE(polylogarithm)
{
    p->n = r_clamp(p->n, 1, POLYLOGARITHM_TERMS);
    /* Beyond its reach, and at high orders, the power passes as it is. */
    p->reach2 = p->n < POLYLOGARITHM_TERMS ? 250000 : -1;
    real factorial = 1, harmonic = 0;
    for (int k = 0; k < POLYLOGARITHM_TERMS; k++) {
        int order = (int)p->n - k;
        p->near[k] = k == 0 ? 0 : r_powr((real)k, -p->n);
        p->far[k] = (order == 1 ? harmonic : polylogarithm_zeta(order)) / factorial;
        if (order == 1)
            p->singular = 1 / factorial;
        factorial *= (real)(k + 1);
        harmonic += 1 / (real)(k + 1);
    }
}

APPLY(polylogarithm)
{
    vec3 c = c_pow(v, p.zpow), logarithm = c_log(c), sum = c_number(0, 0);
    bool near = norm2(c) < R(0.07);
    vec3 argument = near ? c : logarithm;
    FEW_TURNS
    for (int k = POLYLOGARITHM_TERMS - 1; k >= 0; k--)
        sum = c_shift(c_mul(sum, argument), near ? p.near[k] : p.far[k]);
    vec3 singular = c_mul(c_pow(logarithm, p.n - 1),
                          c_log(c_number(-logarithm.x - EPS, -logarithm.y)));
    sum = near ? sum : minus(sum, scaled(singular, p.singular));
    return c_result(w, norm2(c) > p.reach2 ? c : sum, p.weight);
}
