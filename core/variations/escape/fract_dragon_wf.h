/* The terraces round the Julia set of seed z (1 - z). By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_dragon_wf, ESCAPE_RECTANGLE(-0.25, 1.2, -0.75, 0.75) PARAM(xseed, 1.4)
                           PARAM(yseed, 0.85) ESCAPE_ITEMS(4, 5, -0.5))

APPLY(fract_dragon_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, seeded_formula(ESCAPE_LOGISTIC, p.xseed, p.yseed, 2), v, w);
}
