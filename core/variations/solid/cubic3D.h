/* Copies the flame to the corners of a cube. `style` warps the copies. In JWildfire it
 * replaces the variations before it. By Larry Berlin. */
#include "variations/shared/nodes.h"
#include "variations/shared/space.h"
#include "variations/shared/stages.h"

VARIATION(cubic3D, PARAM(xpand, 0.25) PARAM(style, 0, IN_JWILDFIRE(1))
                   DERIVED(own_share, sum_share, warp, z_gain) TRAIT(READS_Z))

PREPARE(cubic3D)
{
    real fill = cube_fill(p->xpand), strength = node_strength(p->weight);
    real moderate = r_clamp(p->style, -1, 1);
    p->own_share = strength * fill;
    p->sum_share = strength * (fill - 1);
    p->warp = r_lerp(moderate, p->style, R(0.25));
    p->z_gain = r_max(p->warp, 1) / 2;
}

APPLY(cubic3D)
{
    vec3 lean = cube_warp(v), so_far = point_so_far(w, v);
    real x = r_lerp(1, lean.x, p.warp), y = r_lerp(1, lean.y, p.warp);
    vec3 factors = xyz(x, y, r_lerp(1, (x + y) * p.z_gain, p.warp));
    vec3 change = stretched(plus(scaled(v, p.own_share), scaled(so_far, p.sum_share)), factors);
    discard_sum(w, FOLLOWS(p, JWILDFIRE));
    return plus(plus(so_far, change), random_cube_corner(w, R(0.5) * p.weight));
}
