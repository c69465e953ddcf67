/* One of the |power| roots in elliptic coordinates; a negative power inverts the plane first.
 * By Michael Faber. */
#include "variations/shared/focal_coordinates.h"
#include "variations/shared/roots.h"

VARIATION(eJulia, PARAM(power, 2, WHOLE) DERIVED(per_power) TRAIT(2D))

PREPARE(eJulia)
{
    p->power = nonzero_whole(p->power);
    p->per_power = 1 / p->power;
}

APPLY(eJulia)
{
    vec3 e = to_elliptic(scaled(v, p.power < 0 ? 1 / r_nonzero(norm2(v)) : 1));
    real nu = random_root_angle(w, e.y, p.power, p.per_power);
    return elliptic_result(w, e.x * p.per_power, nu, p.weight);
}
