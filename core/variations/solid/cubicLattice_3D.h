/* Copies the flame to the corners of a cube, warped if `style` is 2. In JWildfire it replaces
 * the variations before it. By Larry Berlin. */
#include "variations/shared/nodes.h"
#include "variations/shared/space.h"
#include "variations/shared/stages.h"

VARIATION(cubicLattice_3D, PARAM(xpand, 0.2) PARAM(style, 1, WHOLE, REAL_IN_JWILDFIRE) DERIVED(fill)
                           TRAIT(READS_Z) IN_FILES(PARAM_PREFIXES("cubic3D_")))

PREPARE(cubicLattice_3D)
{
    p->fill = cube_fill(p->xpand);
    p->style = FOLLOWS(*p, JWILDFIRE) ? r_abs(p->style) : p->style;
}

APPLY(cubicLattice_3D)
{
    vec3 lean = cube_warp(v);
    real x = p.style >= 2 ? lean.x : 1, y = p.style >= 2 ? lean.y : 1;
    vec3 copy = stretched(plus(point_so_far(w, v), v), xyz(x, y, R(0.5) * (x + y)));
    discard_sum(w, FOLLOWS(p, JWILDFIRE));
    return plus(scaled(copy, p.fill), random_cube_corner(w, p.weight));
}
