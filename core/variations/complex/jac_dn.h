/* Jacobi's elliptic function dn, which repeats along both axes. By dark-beam. */
#include "variations/shared/complex.h"
#include "variations/shared/jacobi.h"

VARIATION(jac_dn, PARAM(k, 0.5) DERIVED(across[JACOBI_LADDER], up[JACOBI_LADDER]) TRAIT(2D))

PREPARE(jac_dn)
{
    jacobi_prepare(&p->k, p->across, p->up);
}

APPLY(jac_dn)
{
    Jacobi a = jacobi_at(v.x, p.across), b = jacobi_at(v.y, p.up);
    vec3 numerator = c_number(a.dn * b.cn * b.dn, -p.k * a.sn * a.cn * b.sn);
    return c_result(w, numerator, p.weight / jacobi_denominator(a, b, p.k));
}
