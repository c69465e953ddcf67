/* Folds what lies outside a turned cube back over its faces. */
#include "variations/shared/space_map.h"

VARIATION(boxfold, PARAM(foldLimit, 1) PARAM(rotateX, 0) PARAM(rotateY, 0) PARAM(rotateZ, 0)
                   DERIVED(into[12], back[12]) TRAIT(READS_Z) TRAIT(OF_JWILDFIRE))

PREPARE(boxfold)
{
    p->foldLimit = r_clamp(p->foldLimit, R(1e-9), 10000);
    /* Both turn in the same order, so with two angles one does not quite undo the other. */
    store_map(p->into, zyx_rotation(-p->rotateX, -p->rotateY, -p->rotateZ));
    store_map(p->back, zyx_rotation(p->rotateX, p->rotateY, p->rotateZ));
}

APPLY(boxfold)
{
    v = by_stored_map(p.into, v);
    real limit = p.foldLimit;
    vec3 nearest = xyz(r_clamp(v.x, -limit, limit), r_clamp(v.y, -limit, limit),
                       r_clamp(v.z, -limit, limit));
    return scaled(by_stored_map(p.back, minus(scaled(nearest, 2), v)), p.weight);
}
