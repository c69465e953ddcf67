/* A random root of squares: each square about the origin gets `power` copies of itself.
 * By Michael Faber. */
#include "variations/shared/complex.h"
#include "variations/shared/outline.h"

VARIATION(squish, PARAM(power, 2, ROUNDED_BY_JWILDFIRE) DERIVED(per_power, last_side) TRAIT(2D))

PREPARE(squish)
{
    p->power = r_max(p->power, 2);
    p->per_power = 1 / p->power;
    /* Except in JWildfire, the last half side is mirrored. */
    p->last_side = FOLLOWS(*p, JWILDFIRE) ? -1 : 1;
}

APPLY(squish)
{
    real position = (square_position(v) + 8 * random_below(w, p.power)) * p.per_power;
    vec3 to = square_point(r_min(position, 7));
    to.y = position > 7 ? p.last_side * (8 - position) : to.y;
    return c_result(w, to, p.weight * square_radius(v));
}
