/* An nth root: plain for odd parity, and between two polar unrollings for even parity. */
#include "variations/shared/apophysis.h"
#include "variations/shared/complex.h"
#include "variations/shared/roots.h"

VARIATION(npolar, PARAM(parity, 0, ROUNDED_BY_JWILDFIRE) PARAM(n, 1, ROUNDED_BY_JWILDFIRE)
                  DERIVED(odd, roots, per_power, size) TRAIT(2D))

PREPARE(npolar)
{
    p->parity = PLUGIN_INTEGER(*p, p->parity);
    p->n = PLUGIN_INTEGER(*p, p->n);
    bool odd = r_fmod(p->parity, 2) != 0;
    p->odd = odd ? 1 : 0;
    p->roots = whole_roots(nonzero_whole(p->n));
    p->per_power = 1 / nonzero_whole(p->n);
    /* Apophysis scales by the parity when that is odd, and Fractorium when it is even. */
    p->size = p->weight * (odd != FOLLOWS(*p, FRACTORIUM) ? p->parity : 1);
}

/* For odd parity, the point as it is. */
KERNEL_FUNCTION vec3 npolar_unrolled(params_npolar p, vec3 v, real across, real up)
{
    real unit = p.weight * (1 / PI);
    return c_number(p.odd != 0 ? v.x : unit * across, p.odd != 0 ? v.y : unit * up);
}

APPLY(npolar)
{
    v = npolar_unrolled(p, v, bearing_of(v), c_log(v).x);
    real angle = random_root_angle(w, angle_of(v), p.roots, p.per_power);
    vec3 root = polar(p.size * r_powr(norm2(v), R(0.5) * p.per_power), angle, 0);
    return c_result(w, npolar_unrolled(p, root, c_log(root).x, bearing_of(root)), 1);
}
