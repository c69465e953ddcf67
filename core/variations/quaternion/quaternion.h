/* A weighted sum of fourteen functions of quaternions, with a factor in each of their parts.
 * By Brad Stefanov, after zephyrtronium. */
#include "variations/shared/quaternion.h"

#define QUATERNION_PARAMS(f, share) \
    PARAM(f##pow, share)            \
    PARAM(f##x1, 1) PARAM(f##x2, 1) PARAM(f##y1, 1) PARAM(f##y2, 1) PARAM(f##z1, 1) PARAM(f##z2, 1)

VARIATION(quaternion,
          QUATERNION_PARAMS(cosq, 1) QUATERNION_PARAMS(coshq, 0) QUATERNION_PARAMS(cotq, 0)
          QUATERNION_PARAMS(cothq, 0) QUATERNION_PARAMS(cscq, 0) QUATERNION_PARAMS(cschq, 0)
          PARAM(estiqpow, 0) PARAM(estiqx1, 1) PARAM(estiqy1, 1) PARAM(estiqy2, 1) PARAM(estiqz1, 1)
          PARAM(estiqz2, 1) PARAM(logqpow, 0) PARAM(logqbase, 2.718281828459045)
          QUATERNION_PARAMS(secq, 0) QUATERNION_PARAMS(sechq, 0) QUATERNION_PARAMS(sinq, 0)
          QUATERNION_PARAMS(sinhq, 0) QUATERNION_PARAMS(tanq, 0) QUATERNION_PARAMS(tanhq, 0)
          DERIVED(per_log_base) TABLE TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

/* The table has a row for each function in use but the logarithm: its kind, which is a sum of
 * these flags, and then its seven parameters. */
enum {
    QUATERNION_SINE = 1,        /* and not a cosine */
    QUATERNION_TANGENT = 2,     /* likewise */
    QUATERNION_EXPONENTIAL = 4, /* likewise */
    QUATERNION_HYPERBOLIC = 8,
    QUATERNION_DIVIDED = 16, /* by the point's squared length */
    QUATERNION_CONJUGATE = 32,
    QUATERNION_ROW = 8
};

PREPARE(quaternion)
{
    p->per_log_base = 1 / r_log(p->logqbase);
}

#ifdef TABULATING
static void quaternion_add_row(Table *table, const double row[QUATERNION_ROW])
{
    for (int i = 0; row[1] != 0 && i < QUATERNION_ROW; i++)
        table_add(table, row[i]);
}

#define QUATERNION_ADD(f, kind)                                                               \
    quaternion_add_row(table, (const double[]){kind, p->f##pow, p->f##x1, p->f##x2, p->f##y1, \
                                               p->f##y2, p->f##z1, p->f##z2})

TABULATE(quaternion)
{
    const int sine = QUATERNION_SINE, tangent = QUATERNION_TANGENT | QUATERNION_DIVIDED;
    const int hyperbolic = QUATERNION_HYPERBOLIC,
              inverted = QUATERNION_DIVIDED | QUATERNION_CONJUGATE;
    QUATERNION_ADD(cosq, 0);
    QUATERNION_ADD(coshq, hyperbolic);
    QUATERNION_ADD(sinq, sine);
    QUATERNION_ADD(sinhq, sine | hyperbolic);
    QUATERNION_ADD(secq, QUATERNION_DIVIDED);
    QUATERNION_ADD(sechq, hyperbolic | inverted);
    QUATERNION_ADD(cscq, sine | inverted);
    QUATERNION_ADD(cschq, sine | hyperbolic | inverted);
    QUATERNION_ADD(tanq, tangent);
    QUATERNION_ADD(tanhq, tangent | hyperbolic);
    QUATERNION_ADD(cotq, tangent | QUATERNION_CONJUGATE);
    QUATERNION_ADD(cothq, tangent | hyperbolic);
    quaternion_add_row(table, (const double[]){QUATERNION_EXPONENTIAL | hyperbolic, p->estiqpow,
                                               p->estiqx1, p->estiqx1, p->estiqy1, p->estiqy2,
                                               p->estiqz1, p->estiqz2});
}
#endif

/* One row's function of the complex number c. */
KERNEL_FUNCTION vec3 quaternion_term(const float *row, vec3 c)
{
    int32_t kind = (int32_t)row[0];
    real z1 = (real)row[6], z2 = (real)row[7];
    /* The arguments of the cosine and the sine, for the real part and for the imaginary. */
    vec3 re = c_number((real)row[3] * c.x, (real)row[2] * c.x);
    vec3 im = scaled(c_number((real)row[5], (real)row[4]), z1 * c.y);
    bool is_hyperbolic = kind & QUATERNION_HYPERBOLIC;
    vec3 circle = is_hyperbolic ? im : re, hyperbola = is_hyperbolic ? re : im;
    circle = c_number(r_cos(circle.x), r_sin(circle.y));
    if (kind & QUATERNION_EXPONENTIAL)
        hyperbola = scaled(c_number(1, 1), r_exp(hyperbola.x));
    else
        hyperbola = c_number(r_cosh(hyperbola.x), r_sinh(hyperbola.y));
    re = is_hyperbolic ? hyperbola : circle;
    im = is_hyperbolic ? circle : hyperbola;
    im.y /= r_nonzero(z1);

    vec3 sine = c_number(re.y * im.x, z2 * re.x * im.y),
         cosine = c_number(re.x * im.x, re.y * im.y);
    vec3 term = kind & QUATERNION_SINE ? sine : c_number(cosine.x, z2 * cosine.y);
    if (kind & QUATERNION_TANGENT)
        term = c_mul(sine, is_hyperbolic ? c_conj(cosine) : cosine);
    term = kind & QUATERNION_CONJUGATE ? c_conj(term) : term;
    return scaled(term, (real)row[1] / (kind & QUATERNION_DIVIDED ? r_nonzero(norm2(c)) : 1));
}

APPLY(quaternion)
{
    vec3 c = q_folded(v), sum = c_number(0, 0);
    if (p.logqpow != 0)
        sum = scaled(c_number(p.per_log_base * c_log(c).x, angle_of(c)), p.logqpow);
    for (int32_t row = 0; row < (int32_t)p.table_size; row += QUATERNION_ROW)
        sum = plus(sum, quaternion_term(TABLE_OF(p, w) + row, c));
    return q_unfolded(v, sum, p.weight);
}
