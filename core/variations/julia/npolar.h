/* An nth root: plain for odd parity, and between two polar unrollings for even parity. */
#include "variations/shared/powers.h"
#include "variations/shared/roots.h"

VARIATION(npolar, PARAM(parity, 0) PARAM(n, 1) DERIVED(odd, roots, per_power, size))

PREPARE(npolar)
{
    bool odd = r_fmod(p->parity, 2) != 0;
    p->odd = odd ? 1 : 0;
    p->roots = whole_roots(nonzero_whole(p->n));
    p->per_power = 1 / nonzero_whole(p->n);
    /* Apophysis scales by the parity when that is odd, and Fractorium when it is even. */
    p->size = p->weight * (odd != FOLLOWS(*p, FRACTORIUM) ? p->parity : 1);
}

KERNEL_FUNCTION vec3 npolar_root(params_npolar p, vec3 v, Walker *w)
{
    real angle = random_root_angle(w, angle_of(v), p.roots, p.per_power);
    return polar(p.size * r_powr(norm2(v), R(0.5) * p.per_power), angle, w->resting_z);
}

APPLY(npolar)
{
    if (p.odd != 0)
        return npolar_root(p, v, w);
    real unit = p.weight * (1 / PI);
    vec3 root = npolar_root(p, scaled(c_number(bearing_of(v), c_log(v).x), unit), w);
    return planar(w, unit * c_log(root).x, unit * bearing_of(root));
}
