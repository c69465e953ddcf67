/* Jacobi's elliptic function cn, which repeats along both axes. By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/jacobi.h"

VARIATION(jac_cn, PARAM(k, 0.5) DERIVED(across[JACOBI_LADDER], up[JACOBI_LADDER]) TRAIT(2D))

PREPARE(jac_cn)
{
    jacobi_prepare(&p->k, p->across, p->up);
}

APPLY(jac_cn)
{
    Jacobi a = jacobi_at(v.x, p.across), b = jacobi_at(v.y, p.up);
    vec3 numerator = c_number(a.cn * b.cn, -a.sn * a.dn * b.sn * b.dn);
    return c_result(w, numerator, p.weight / jacobi_denominator(a, b, p.k));
}
