/* Copies the flame, turned, to the corners of a hexagon and a triangle. Beyond |majp| = 2 there are
 * two levels, and below majp = -1 the lower is a mirror image. By Larry Berlin. */
#include "variations/shared/complex.h"
#include "variations/shared/nodes.h"
#include "variations/shared/stages.h"

VARIATION(hexnix3D, PARAM(majp, 1) PARAM(scale, 0.25) PARAM(zlift, 0)
                    PARAM(triangle, 0.667, NAMED("hexnix3D_3side"), IN_JWILDFIRE(0.67),
                          SPELT("3side")) DERIVED(strength, lift, level, mirror_lift))

PREPARE(hexnix3D)
{
    p->strength = node_strength(p->weight);
    p->lift = p->strength * p->scale * p->zlift;
    p->level = p->strength * r_max(r_abs(p->majp) - 2, 0) / 2;
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->mirror_lift = p->lift;
        p->lift *= r_abs(p->majp) <= 1 ? 2 : 1;
    }
}

KERNEL_FUNCTION real hexnix3D_depth(const params_hexnix3D *p, real z, real so_far, Walker *w)
{
    bool lower = random_bit(w);
    bool mirrored = lower & (p->majp <= -2);
    real upper = p->lift * z + p->level;
    real two_levels = lower ? upper - 2 * p->level : upper;
    real half_mirrored = (lower ? 2 * (p->majp + 1) * so_far : 0) + p->mirror_lift * z;
    w->sum.z = mirrored ? 0 : w->sum.z;
    if (mirrored)
        return (1 - 2 * p->strength) * so_far - upper;
    return ((p->majp < -1) & (p->majp > -2)) ? half_mirrored : two_levels;
}

APPLY(hexnix3D)
{
    vec3 so_far = point_so_far(w, v);
    HexagonNode node = random_hexagon_node(w, FOLLOWS(p, JWILDFIRE));
    real distance = p.weight * (node.of_triangle ? p.triangle : 1);
    vec3 copy = turned(c_shift(scaled(plus(so_far, v), p.scale), distance),
                       node.angle - (node.of_triangle ? PI / 2 : 0));
    discard_planar_sum(w, true);
    return xyz(r_lerp(so_far.x, copy.x, p.strength), r_lerp(so_far.y, copy.y, p.strength),
               hexnix3D_depth(&p, v.z, so_far.z, w));
}
