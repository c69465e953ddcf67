/* Evenly spaced rings, each lower than the last. They replace the variations before them. */
#include "variations/shared/scatter.h"
#include "variations/shared/stages.h"

VARIATION(concentric, PARAM(radius, 1) PARAM(density, 10) PARAM(r_blur, 0) PARAM(z_blur, 0)
                      DERIVED(spacing) TRAIT(ADDS))

PREPARE(concentric)
{
    p->spacing = 1 / r_nonzero(p->density);
}

APPLY(concentric)
{
    real level = p.spacing * random_below(w, p.density);
    real radius = level * p.radius + p.r_blur * (2 * r_sqrt(random01(w)) - 1);
    real z = p.z_blur * random11(w) - level;
    discard_main_sum(w);
    return random_on_circle(w, p.weight * radius, p.weight * z);
}
