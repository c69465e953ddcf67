/* The quaternion logarithm. Its real part is taken to `base`, and ignores the weight except in
 * JWildfire. By zephyrtronium. */
#include "variations/shared/quaternion.h"

VARIATION(loq, PARAM(base, 2.718281828459045) DERIVED(stretch) TRAIT(READS_Z))

PREPARE(loq)
{
    p->stretch = (FOLLOWS(*p, JWILDFIRE) ? p->weight : 1) / r_log(r_nonzero(r_max(p->base, 0)));
}

APPLY(loq)
{
    vec3 logarithm = c_log(q_folded(v));
    return q_unfolded(v, c_number(p.stretch * logarithm.x, p.weight * logarithm.y), 1);
}
