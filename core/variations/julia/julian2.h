/* julian, after an affine map of its own. By Xyrus02. */
#include "variations/shared/apophysis.h"
#include "variations/shared/roots.h"

VARIATION(julian2, PARAM(a, 1) PARAM(b, 0) PARAM(c, 0) PARAM(d, 1) PARAM(e, 0) PARAM(f, 0)
                   PARAM(power, 2, ROUNDED_BY_JWILDFIRE) PARAM(dist, 1)
                   DERIVED(roots, per_power, exponent) TRAIT(2D))

PREPARE(julian2)
{
    real power = PLUGIN_INTEGER(*p, p->power);
    p->roots = FOLLOWS(*p, FRACTORIUM) ? r_abs(power) : whole_roots(power);
    p->per_power = 1 / NONZERO_POWER(*p, power);
    p->exponent = p->dist * p->per_power / 2;
    if (power == 0 && FOLLOWS(*p, JWILDFIRE))
        p->weight = 0;
}

APPLY(julian2)
{
    affine2 map = {p.a, p.c, p.b, p.d, p.e, p.f};
    v = affine_apply(map, v);
    real angle = random_root_angle(w, angle_of(v), p.roots, p.per_power);
    return polar(p.weight * r_powr(norm2(v), p.exponent), angle, w->resting_z);
}
