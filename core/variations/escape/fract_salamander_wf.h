/* The terraces round the Julia set of seed z^2 - 1. By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_salamander_wf, ESCAPE_RECTANGLE(-2, 2, -2, 2) PARAM(xseed, 0.8) PARAM(yseed, -0.15)
                               ESCAPE_ITEMS(1, 2.45, 0))

APPLY(fract_salamander_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, seeded_formula(ESCAPE_SALAMANDER, p.xseed, p.yseed, 2), v, w);
}
