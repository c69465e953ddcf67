/* curl3D along z, of a point that is folded into one quadrant and afterwards mirrored out of it. */
#include "variations/shared/axes.h"
#include "variations/shared/space_map.h"

VARIATION(polySurf,
          PARAM(c, 0.3) PARAM(mirrorX, 1, WHOLE) PARAM(mirrorY, 1, WHOLE) PARAM(mirrorZ, 0, WHOLE)
          PARAM(julia, 0, WHOLE) PARAM(juliaX, 0) PARAM(juliaY, 0) PARAM(juliaZ, 0)
          PARAM(enableFold, 0, WHOLE) PARAM(foldX, 1) PARAM(foldY, 1) PARAM(rotX, 0) PARAM(rotY, 0)
          PARAM(rotZ, 0) PARAM(enableOffset, 1, WHOLE) PARAM(offsetX, 1) PARAM(offsetY, 1)
          PARAM(offsetZ, 0) PARAM(enableInvert, 0, WHOLE) PARAM(invertRadius, 1)
          PARAM(colorMode, 0, WHOLE) PARAM(colorSpeed, 1) DERIVED(turn[12]) TRAIT(READS_Z)
          TRAIT(COLORS) TRAIT(OF_JWILDFIRE))

PREPARE(polySurf)
{
    store_map(p->turn, xyz_rotation(p->rotX, p->rotY, p->rotZ));
}

KERNEL_FUNCTION real polySurf_folded(real x, real limit)
{
    return r_abs(x + limit) - r_abs(x - limit) - x;
}

APPLY(polySurf)
{
    vec3 quadrant = xyz(v.x < 0 ? -1 : 1, v.y < 0 ? -1 : 1, 1);
    v = plus(v, scaled(xyz(p.juliaX, p.juliaY, p.juliaZ), (real)(p.julia > 0)));
    if (p.enableFold > 0)
        v = xyz(polySurf_folded(v.x, p.foldX), polySurf_folded(v.y, p.foldY), v.z);
    v = plus(v, scaled(xyz(p.offsetX, p.offsetY, p.offsetZ), (real)(p.enableOffset > 0)));

    real length2 = dot(v, v), factor = p.weight / r_nonzero(1 + p.c * (2 * v.z + p.c * length2));
    v = by_stored_map(p.turn, scaled(xyz(r_abs(v.x), r_abs(v.y), v.z + p.c * length2), factor));
    if (p.enableInvert > 0)
        v = sphere_inversion(v, p.invertRadius, R(1e-9));

    real measure = p.colorMode == 1 ? length_of(v) : angle_of(v) * (1 / TAU) + R(0.5);
    if (p.colorMode > 0)
        w->color = r_lerp(w->color, r_fract(p.colorSpeed * measure), p.weight);
    return stretched(stretched(v, quadrant),
                     random_mirrors(w, xyz(p.mirrorX, p.mirrorY, p.mirrorZ)));
}
