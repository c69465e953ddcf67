/* Jacobi's elliptic function sn, which repeats along both axes. By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/jacobi.h"

VARIATION(jac_sn, PARAM(k, 0.5) DERIVED(across[JACOBI_LADDER], up[JACOBI_LADDER]) TRAIT(2D))

PREPARE(jac_sn)
{
    jacobi_prepare(&p->k, p->across, p->up);
}

APPLY(jac_sn)
{
    Jacobi a = jacobi_at(v.x, p.across), b = jacobi_at(v.y, p.up);
    vec3 numerator = c_number(a.sn * b.dn, a.cn * a.dn * b.sn * b.cn);
    return c_result(w, numerator, p.weight / jacobi_denominator(a, b, p.k));
}
