/* A sum of the thirteen functions of sin2_bs and its kin, each with a factor and rates of its own.
 * By cothe and Brad Stefanov. */
#include "variations/shared/detuned.h"

VARIATION(complex,
          PARAM(cospow, 1) PARAM(cosx1, 1) PARAM(cosx2, 1) PARAM(cosy1, 1) PARAM(cosy2, 1)
          PARAM(coshpow, 0) PARAM(coshx1, 1) PARAM(coshx2, 1) PARAM(coshy1, 1) PARAM(coshy2, 1)
          PARAM(cotpow, 0) PARAM(cotx1, 2) PARAM(cotx2, 2) PARAM(coty1, 2) PARAM(coty2, 2)
          PARAM(cothpow, 0) PARAM(cothx1, 2) PARAM(cothx2, 2) PARAM(cothy1, 2) PARAM(cothy2, 2)
          PARAM(cscpow, 0) PARAM(cscx1, 1) PARAM(cscx2, 1) PARAM(cscy1, 1) PARAM(cscy2, 1)
          PARAM(cschpow, 0) PARAM(cschx1, 1) PARAM(cschx2, 1) PARAM(cschy1, 1) PARAM(cschy2, 1)
          PARAM(exppow, 0) PARAM(expx1, 1) PARAM(expy1, 1) PARAM(expy2, 1) PARAM(secpow, 0)
          PARAM(secx1, 1) PARAM(secx2, 1) PARAM(secy1, 1) PARAM(secy2, 1) PARAM(sechpow, 0)
          PARAM(sechx1, 1) PARAM(sechx2, 1) PARAM(sechy1, 1) PARAM(sechy2, 1) PARAM(sinpow, 0)
          PARAM(sinx1, 1) PARAM(sinx2, 1) PARAM(siny1, 1) PARAM(siny2, 1) PARAM(sinhpow, 0)
          PARAM(sinhx1, 1) PARAM(sinhx2, 1) PARAM(sinhy1, 1) PARAM(sinhy2, 1) PARAM(tanpow, 0)
          PARAM(tanx1, 2) PARAM(tanx2, 2) PARAM(tany1, 2) PARAM(tany2, 2) PARAM(tanhpow, 0)
          PARAM(tanhx1, 2) PARAM(tanhx2, 2) PARAM(tanhy1, 2) PARAM(tanhy2, 2) TRAIT(OF_JWILDFIRE)
          TRAIT(2D))

/* A term whose factor is zero is not computed, so it cannot overflow. */
#define COMPLEX_TERM(f) \
    (p.f##pow == 0      \
     ? c_number(0, 0)   \
     : scaled(detuned_##f(detuned(v, p.f##x1, p.f##x2, p.f##y1, p.f##y2)), p.f##pow))

APPLY(complex)
{
    vec3 sum = c_number(0, 0);
    if (p.exppow != 0)
        sum = scaled(detuned_exp(v, p.expx1, p.expy1, p.expy2), p.exppow);
    sum = plus(sum, plus(COMPLEX_TERM(sin), COMPLEX_TERM(sinh)));
    sum = plus(sum, plus(COMPLEX_TERM(cos), COMPLEX_TERM(cosh)));
    sum = plus(sum, plus(COMPLEX_TERM(tan), COMPLEX_TERM(tanh)));
    sum = plus(sum, plus(COMPLEX_TERM(cot), COMPLEX_TERM(coth)));
    sum = plus(sum, plus(COMPLEX_TERM(sec), COMPLEX_TERM(sech)));
    sum = plus(sum, plus(COMPLEX_TERM(csc), COMPLEX_TERM(csch)));
    return c_result(w, sum, p.weight);
}
