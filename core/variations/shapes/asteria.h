/* Squeezes the unit disc into a four-pointed star, along a direction of `alpha` half turns.
 * By dark-beam. */
#include "variations/shared/cyclic.h"

VARIATION(asteria, PARAM(alpha, 0) DERIVED(cosine, sine, first_sine) TRAIT(2D))

PREPARE(asteria)
{
    real angle = PI * cyclic(p->alpha, 0, 1);
    p->cosine = r_cos(angle);
    p->sine = r_sin(angle);
    /* Fractorium's own formula shears where Apophysis' turns. */
    p->first_sine = FOLLOWS(*p, FRACTORIUM) ? p->sine : -p->sine;
}

APPLY(asteria)
{
    real x = p.weight * v.x, y = p.weight * v.y;
    bool beside_star = r_square(r_abs(x) - 1) + r_square(r_abs(y) - 1) < 1;
    bool spared = random01(w) > R(0.35);
    bool kept = (x * x + y * y >= 1) | (beside_star & spared);

    real up = p.sine * x + p.cosine * y, height = r_abs(up);
    real star_over_disc = (1 - r_sqrt(height * (2 - height))) / r_sqrt(1 - height * height);
    real across = (p.cosine * x + p.first_sine * y) * star_over_disc;
    return planar(w, kept ? x : p.cosine * across + p.sine * up,
                  kept ? y : p.cosine * up - p.sine * across);
}
