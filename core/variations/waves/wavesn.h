/* A random root as in julian, then sine waves that grow away from the axes. The weight counts
 * twice. */
#include "variations/shared/apophysis.h"
#include "variations/shared/roots.h"

VARIATION(wavesn, PARAM(freqx, 2) PARAM(freqy, 2) PARAM(scalex, 1) PARAM(scaley, 1) PARAM(incx, 0)
                  PARAM(incy, 0) PARAM(power, 1) DERIVED(roots, per_power))

PREPARE(wavesn)
{
    real power = PLUGIN_INTEGER(*p, p->power);
    if (power == 0)
        power = FOLLOWS(*p, APOPHYSIS) ? 1 : 2;
    p->roots = whole_roots(power);
    p->per_power = 1 / power;
}

APPLY(wavesn)
{
    real angle = random_root_angle(w, angle_of(v), p.roots, p.per_power);
    vec3 root = polar(p.weight * r_powr(norm2(v), R(0.5) * p.per_power), angle, 0);
    real x = R(0.5) * (p.scalex + p.incx * r_abs(root.x)) * r_sin(p.freqx * root.y);
    real y = R(0.5) * (p.scaley + p.incy * r_abs(root.y)) * r_sin(p.freqy * root.x);
    return planar(w, p.weight * (root.x + x), p.weight * (root.y + y));
}
