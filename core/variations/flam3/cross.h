/* Divides by |x^2 - y^2|, which throws the diagonals outward. Fractorium's own formula keeps the
 * sign. */
#include "variations/shared/guards.h"

VARIATION(cross, DERIVED(padding, steep_weight) TRAIT(COMMON) TRAIT(2D)
                 IN_FILES(ALIASES("cross2"), JWILDFIRE_NAMES("cross", "cross2")))

PREPARE(cross)
{
    p->padding = PADDING(*p);
    p->steep_weight = FOLLOWS(*p, FRACTORIUM) ? -p->weight : p->weight;
}

APPLY(cross)
{
    real difference = (v.x - v.y) * (v.x + v.y);
    real scale = (difference < 0 ? p.steep_weight : p.weight) /
                 r_sqrt(r_square(difference) + p.padding);
    return xyz(scale * v.x, scale * v.y, p.weight * v.z);
}
