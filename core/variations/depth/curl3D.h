/* Inverts in the unit sphere, moves by (cx, -cy, cz) and inverts again. */
#include "variations/shared/apophysis.h"

VARIATION(curl3D,
          PARAM(cx, 0) PARAM(cy, 0, IN_JWILDFIRE(0.05)) PARAM(cz, 0, IN_JWILDFIRE(0.05))
          DERIVED(step_squared) TRAIT(READS_Z) IN_FILES(KEEPS_DEPTH(AS_MAIN), DEPTH_PARAM("cz")))

PREPARE(curl3D)
{
    p->step_squared = p->cx * p->cx + p->cy * p->cy + p->cz * p->cz;
}

APPLY(curl3D)
{
    bool bends = WEIGHT_BENDS(p, w);
    real bend = bends ? p.weight : 1, size = bends ? 1 : p.weight;
    vec3 step = scaled(xyz(p.cx, -p.cy, p.cz), bend);
    real r2 = dot(v, v), denominator = 1 + 2 * dot(step, v) + bend * bend * p.step_squared * r2;
    /* Apophysis' post_curl3D has the other sign of cy in its numerator alone. */
    step.y = bends ? -step.y : step.y;
    return scaled(plus(v, scaled(step, r2)), size / r_nonzero(denominator));
}
