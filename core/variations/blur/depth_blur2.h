/* A star-shaped blur that grows outside a sharp oval. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"
#include "variations/shared/star.h"

VARIATION(depth_blur2,
          PARAM(power, 5) PARAM(range, 0.401623) OVAL_FOCUS DERIVED(star[STAR_NUMBERS]))

PREPARE(depth_blur2)
{
    PREPARE_OVAL_FOCUS(p);
    describe_star(p->star, p->power, p->range);
}

APPLY(depth_blur2)
{
    return displaced(w, v, random_in_star(w, p.star), OVAL_DEFOCUS(p, v), p.weight);
}
