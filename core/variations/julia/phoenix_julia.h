/* A rational power whose angle is taken from the point stretched along the axes. By TyrantWave. */
#include "variations/shared/roots.h"

VARIATION(phoenix_julia, PARAM(power, 2) PARAM(dist, 1) PARAM(x_distort, -0.5) PARAM(y_distort, 0)
                         DERIVED(roots, step, ratio) TRAIT(2D)
                         IN_FILES(ALIASES("phoenixjulia"), PARAM_PREFIXES("phoenix_")))

PREPARE(phoenix_julia)
{
    bool fractorium = FOLLOWS(*p, FRACTORIUM);
    p->roots = fractorium ? r_abs(p->power) : root_count(p->power);
    p->step = 1 / r_nonzero(fractorium ? r_abs(p->power) : p->power);
    p->ratio = p->dist / r_nonzero(p->power);
}

APPLY(phoenix_julia)
{
    real stretched = r_atan2(v.y * (1 + p.y_distort), v.x * (1 + p.x_distort));
    real angle = stretched * p.ratio + random_steps(w, p.roots, p.step);
    real z = FOLLOWS(p, FRACTORIUM) ? w->resting_z : p.weight * v.z;
    return polar(p.weight * r_powr(norm2(v), R(0.5) * p.ratio), angle, z);
}
