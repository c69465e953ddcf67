/* julian2, coloured by the angle of the root, or with `col` at 1 by its radius. */
#include "variations/shared/direct_color.h"
#include "variations/shared/roots.h"

VARIATION(julian2dc,
          PARAM(power, 2, WHOLE) PARAM(dist, 1) PARAM(col, 0) PARAM(a, 1) PARAM(b, 0) PARAM(c, 0)
          PARAM(d, 1) PARAM(e, 0) PARAM(f, 0) DERIVED(per_power) TRAIT(COLORS))

PREPARE(julian2dc)
{
    p->power = nonzero_whole(p->power);
    p->per_power = 1 / p->power;
}

APPLY(julian2dc)
{
    affine2 map = {p.a, p.c, p.b, p.d, p.e, p.f};
    v = affine_apply(map, v);
    real turns = (angle_of(v) * (1 / TAU) + random_below(w, r_abs(p.power))) * p.per_power;
    real radius = p.weight * r_powr(norm2(v), R(0.5) * p.dist * p.per_power);
    w->color = repeating_color(r_lerp(turns, radius, p.col));
    return polar(radius, TAU * turns, w->resting_z);
}
