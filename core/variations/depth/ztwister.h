/* Turns the point by an angle that grows with the depth of the sum so far. By dark-beam. */
#include "variations/shared/complex.h"

VARIATION(ztwister, PARAM(twist, 4.2) PARAM(base, 2.718281828459045) DERIVED(log_base)
                    TRAIT(OF_JWILDFIRE) TRAIT(2D) TRAIT(READS_Z))

PREPARE(ztwister)
{
    p->log_base = p->base == 0 ? R(-1e30) : r_log(p->base);
}

APPLY(ztwister)
{
    real twist = p.twist * (w->sum.z + w->resting_z);
    return c_result(w, turned(v, p.base == 1 ? twist : r_exp(p.log_base * twist) - 1), p.weight);
}
