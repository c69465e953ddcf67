/* A solid upright prism, on a rhombus with half diagonals la and lb, grown by r. By Jesus Sosa. */
#include "variations/shared/bodies.h"

VARIATION(rhombus3D, PARAM(la, 0.5) PARAM(lb, 0.5) PARAM(h, 0.5) PARAM(r, 0.05) TRAIT(HIDES)
                     TRAIT(OF_JWILDFIRE))

PREPARE(rhombus3D)
{
    limit_body_size(&p->la);
    limit_body_size(&p->lb);
    p->r = r_clamp(p->r, 0, R(0.25));
}

APPLY_BODY(rhombus3D)
{
    vec3 foot = xyz(r_abs(v.x), 0, r_abs(v.z));
    bool is_in_rhombus = foot.x * p.lb + foot.z * p.la < p.la * p.lb;
    bool is_near_side = distance_from_rod(foot, xyz(p.la, 0, 0), xyz(0, 0, p.lb)) < p.r;
    return r_abs(v.y) < p.h && (is_in_rhombus || is_near_side);
}
