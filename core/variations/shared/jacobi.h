/* Jacobi's elliptic functions, by the descending Landen transformation (Abramowitz and Stegun's
 * 16.12). The moduli depend only on the parameter, so PREPARE works them out as a "ladder". */
#pragma once

#include "kernel/variation.h"

/* A ladder holds the modulus at each step, then the factors for the argument and for sn. */
enum { JACOBI_STEPS = 5, JACOBI_ARGUMENT = JACOBI_STEPS, JACOBI_AMPLITUDE, JACOBI_LADDER };

typedef struct {
    real sn, cn, dn;
} Jacobi;

/* For the parameter m = 1 - complement. One above 1 gives way to its reciprocal. */
KERNEL_FUNCTION void jacobi_ladder(real *ladder, real complement)
{
    real stretch = r_max(1 - complement, 1);
    ladder[JACOBI_ARGUMENT] = r_sqrt(stretch);
    ladder[JACOBI_AMPLITUDE] = 1 / r_sqrt(stretch);
    real comodulus = r_sqrt(r_abs(complement) / stretch);
    for (int step = 0; step < JACOBI_STEPS; step++) {
        ladder[step] = (1 - comodulus) / (1 + comodulus);
        ladder[JACOBI_ARGUMENT] /= 1 + ladder[step];
        comodulus = 2 * r_sqrt(comodulus) / (1 + comodulus);
    }
}

/* The ladders along both axes of the complex plane, for a `k` that it first brings into range. */
KERNEL_FUNCTION void jacobi_prepare(real *k, real *across, real *up)
{
    *k = r_clamp(*k, -1, 1);
    jacobi_ladder(across, *k);
    jacobi_ladder(up, 1 - *k);
}

KERNEL_FUNCTION Jacobi jacobi_at(real u, const real *ladder)
{
    /* The parameter left at the foot of the ladder is taken to first order (16.13). That matters
     * only at m = 1, where the moduli never fall. */
    real angle = u * ladder[JACOBI_ARGUMENT], m = r_square(ladder[JACOBI_STEPS - 1]);
    angle -= R(0.25) * m * (angle - R(0.5) * r_sin(2 * angle));
    real sn = r_sin(angle), cn = r_cos(angle), dn = r_sqrt(1 - m * sn * sn);
    for (int step = JACOBI_STEPS - 1; step >= 0; step--) {
        real term = ladder[step] * sn * sn, factor = 1 / (1 + term);
        sn *= (1 + ladder[step]) * factor;
        cn *= dn * factor;
        dn = (1 - term) * factor;
    }
    bool reciprocal = ladder[JACOBI_AMPLITUDE] < 1;
    Jacobi result = {sn * ladder[JACOBI_AMPLITUDE], reciprocal ? dn : cn, reciprocal ? cn : dn};
    return result;
}

/* The denominator of the addition formulas that join the values along the two axes. The flame
 * programs put k here, where the true functions would have 1 - k. */
KERNEL_FUNCTION real jacobi_denominator(Jacobi across, Jacobi up, real k)
{
    return r_nonzero(r_square(up.cn) + k * r_square(across.sn * up.sn));
}
