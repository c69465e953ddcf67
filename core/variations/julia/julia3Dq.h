/* juliaq, with the distance measured in space. By Zueuk. */
#include "variations/shared/roots.h"

VARIATION(julia3Dq, PARAM(power, 3, WHOLE) PARAM(divisor, 2, WHOLE) DERIVED(roots, per_power, ratio)
                    TRAIT(READS_Z))

PREPARE(julia3Dq)
{
    p->divisor = FOLLOWS(*p, JWILDFIRE) ? p->divisor : nonzero_whole(p->divisor);
    p->roots = root_count(nonzero_whole(p->power));
    p->per_power = 1 / nonzero_whole(p->power);
    p->ratio = p->divisor * p->per_power;
}

APPLY(julia3Dq)
{
    real angle = random_root_angle(w, p.divisor * angle_of(v), p.roots, p.per_power);
    v.z *= r_abs(p.ratio);
    return spatial_root(v, angle, R(0.5) * (p.ratio - 1), p.weight);
}
