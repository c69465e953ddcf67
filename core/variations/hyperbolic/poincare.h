/* Two reflections of the hyperbolic plane: inversions in circles that cross the unit circle at
 * right angles. The weight has no effect. */
#include "variations/shared/hyperbolic.h"

VARIATION(poincare, PARAM(c1r, 1) PARAM(c1a, -1) PARAM(c2r, 1) PARAM(c2a, 1)
                    DERIVED(first_x, first_y, second_x, second_y))

PREPARE(poincare)
{
    vec3 first = polar(r_hypot(p->c1r, 1), p->c1a, 0);
    vec3 second = polar(r_hypot(p->c2r, 1), p->c2a, 0);
    p->first_x = first.x;
    p->first_y = first.y;
    p->second_x = second.x;
    p->second_y = second.y;
}

KERNEL_FUNCTION vec3 poincare_reflect(vec3 v, vec3 centre, real radius)
{
    return plus(centre, scaled(disc_inversion(minus(v, centre)), radius * radius));
}

APPLY(poincare)
{
    vec3 once = poincare_reflect(v, c_number(p.first_x, p.first_y), p.c1r);
    return c_result(w, poincare_reflect(once, c_number(p.second_x, p.second_y), p.c2r), 1);
}
