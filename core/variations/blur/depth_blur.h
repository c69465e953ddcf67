/* A star-shaped blur that grows outside a sharp disc. By tatasz. */
#include "variations/shared/focus.h"
#include "variations/shared/scatter.h"
#include "variations/shared/star.h"

VARIATION(depth_blur, PARAM(power, 5) PARAM(range, 0.401623) ROUND_FOCUS DERIVED(star[STAR_NUMBERS])
                      IN_FILES(PARAM_PREFIXES("db_")))

PREPARE(depth_blur)
{
    /* Its edges go round the other way, which shows when the last tip is incomplete. */
    describe_star(p->star, p->power, p->range);
    p->star[STAR_SIDEWAYS] = -p->star[STAR_SIDEWAYS];
}

APPLY(depth_blur)
{
    return displaced(w, v, random_in_star(w, p.star), ROUND_DEFOCUS(p, v), p.weight);
}
