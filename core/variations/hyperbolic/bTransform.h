/* A root, a shift and a turn in bipolar coordinates; `split` parts the two halves of the plane.
 * By Michael Faber. */
#include "variations/shared/focal_coordinates.h"
#include "variations/shared/roots.h"

VARIATION(bTransform, PARAM(rotate, 0) PARAM(power, 0, IN_JWILDFIRE(1), ROUNDED_BY_JWILDFIRE)
                      PARAM(move, 0) PARAM(split, 0) DERIVED(per_power) TRAIT(2D))

PREPARE(bTransform)
{
    p->power = r_max(p->power, 1);
    p->per_power = 1 / p->power;
}

APPLY(bTransform)
{
    vec3 b = to_bipolar(v);
    real tau = b.x * p.per_power + p.move + (v.x < 0 ? -p.split : p.split);
    real sigma = random_root_angle(w, b.y + p.rotate, p.power, p.per_power);
    return c_result(w, from_bipolar(tau, sigma), p.weight);
}
