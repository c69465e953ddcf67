/* An nth root of the plane folded onto its right half, moved by b along the diagonal. Its depth
 * replaces that of the variations before it. */
#include "variations/shared/roots.h"

VARIATION(juliaNab, PARAM(n, 1) PARAM(a, 1) PARAM(b, 1) PARAM(separ, 1) DERIVED(per_power))

PREPARE(juliaNab)
{
    p->per_power = 1 / r_nonzero(r_abs(p->n));
}

APPLY(juliaNab)
{
    real folded = r_atan2(v.y, r_powr(r_abs(v.x), p.separ));
    real angle = random_root_angle(w, folded, r_abs(p.n), p.per_power);
    real radius = p.weight * r_powr(norm2(v), R(0.5) * p.a * p.per_power);
    w->sum.z = 0;
    return plus(polar(radius, angle, v.z), xyz(p.b, p.b, 0));
}
