/* The complex logarithm, with its real part to any base. */
#include "variations/shared/complex.h"

VARIATION(log_apo,
          PARAM(base, 2.718281828459045) DERIVED(per_log_base) TRAIT(OF_JWILDFIRE) TRAIT(2D))

PREPARE(log_apo)
{
    p->per_log_base = 1 / r_log(p->base);
}

APPLY(log_apo)
{
    vec3 c = c_log(v);
    return planar(w, p.weight * p.per_log_base * c.x, p.weight * c.y);
}
