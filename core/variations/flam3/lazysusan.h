/* Spins and twists a disc whose radius is the weight, and pushes the rest away by `space`. */
#include "variations/shared/classics.h"

VARIATION(lazysusan,
          PARAM(spin, PI, IN_FLAM3(0), IN_JWILDFIRE(0.1)) PARAM(space, 0, IN_JWILDFIRE(0.4))
          PARAM(twist, 0, IN_JWILDFIRE(0.2)) PARAM(x, 0, IN_JWILDFIRE(0.1))
          PARAM(y, 0, IN_JWILDFIRE(0.2)) DERIVED(home_x, home_y) TRAIT(COMMON) TRAIT(2D))

PREPARE(lazysusan)
{
    /* flam3 and JWildfire do not weight the way back from the centre. */
    real scale = FOLLOWS(*p, FLAM3) || FOLLOWS(*p, JWILDFIRE) ? 1 : p->weight;
    p->home_x = scale * p->x;
    p->home_y = -scale * p->y;
}

APPLY(lazysusan)
{
    vec3 centred = xyz(v.x - p.x, v.y + p.y, 0);
    vec3 moved = lazysusan_offset(centred, p.weight, p.spin, p.twist, p.space);
    return xyz(moved.x + p.home_x, moved.y + p.home_y, p.weight * v.z);
}
