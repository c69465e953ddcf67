/* Shuffles sectors like the blades of a fan, with x for their width and y for their phase.
 * Apophysis' and Fractorium's own formulas also swap the coordinates, as fan does. */
#include "variations/shared/guards.h"
#include "variations/shared/sectors.h"

VARIATION(fan2, PARAM(x, SQRT2 / 2, IN_FLAM3(0), NEUTRAL(0), IN_JWILDFIRE(0.5))
                PARAM(y, -SQRT2 / 2, IN_FLAM3(0), NEUTRAL(0), IN_JWILDFIRE(1.2))
                DERIVED(per_width, cosine, sine, swaps) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON)
                TRAIT(2D))

PREPARE(fan2)
{
    real width = PI * NONZERO_SQUARE(*p, p->x);
    p->per_width = 1 / width;
    p->cosine = p->weight * r_cos(width / 2);
    p->sine = p->weight * r_sin(width / 2);
    p->swaps = FOLLOWS(*p, APOPHYSIS) || FOLLOWS(*p, FRACTORIUM) ? 1 : 0;
}

APPLY(fan2)
{
    vec3 moved = fanned(v, p.y, p.per_width, p.cosine, p.sine);
    bool swaps = p.swaps != 0;
    return xyz(swaps ? moved.x : moved.y, swaps ? moved.y : moved.x, p.weight * v.z);
}
