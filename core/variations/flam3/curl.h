/* The complex quotient v / (1 + c1 v + c2 v^2). */
#include "variations/shared/apophysis.h"
#include "variations/shared/complex.h"

VARIATION(curl,
          PARAM(c1, 1, IN_APOPHYSIS(0), NEUTRAL(0), IN_JWILDFIRE(0.1)) PARAM(c2, 0, NEUTRAL(0))
          DERIVED(depth_weight) TRAIT(BLENDS_WITH_NEUTRAL) TRAIT(COMMON))

PREPARE(curl)
{
    p->depth_weight = FOLLOWS(*p, APOPHYSIS) || FOLLOWS(*p, JWILDFIRE_KEEPING_Z) ? p->weight : 0;
}

APPLY(curl)
{
    bool bends = WEIGHT_BENDS(p, w);
    real bend = bends ? p.weight : 1, size = bends ? 1 : p.weight;
    vec3 denominator = c_shift(c_mul(v, c_shift(scaled(v, bend * p.c2), bend * p.c1)), 1);
    vec3 curled = scaled(c_div(v, denominator), size);
    return xyz(curled.x, curled.y, (w->stage == STAGE_MAIN ? p.depth_weight : 1) * v.z);
}
