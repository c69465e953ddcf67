/* Shuffles sectors like the blades of a fan. The affine map gives their width and phase. */
#include "variations/shared/guards.h"
#include "variations/shared/sectors.h"

VARIATION(fan,
          DERIVED(phase, per_width, cosine, sine) TRAIT(BLENDS_WITH_ITSELF) TRAIT(COMMON) TRAIT(2D))

PREPARE(fan)
{
    real width = PI * NONZERO_SQUARE(*p, affine.ox);
    p->phase = affine.oy;
    p->per_width = 1 / width;
    p->cosine = p->weight * r_cos(width / 2);
    p->sine = p->weight * r_sin(width / 2);
}

APPLY(fan)
{
    vec3 moved = fanned(v, p.phase, p.per_width, p.cosine, p.sine);
    return planar(w, moved.x, moved.y);
}
