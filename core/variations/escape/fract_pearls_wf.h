/* The terraces round the Julia set of seed (z - 1 / z). By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_pearls_wf, ESCAPE_RECTANGLE(-2, 2, -2, 2) PARAM(xseed, 0) PARAM(yseed, -0.31)
                           ESCAPE_ITEMS(1, 2.45, 0))

APPLY(fract_pearls_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, seeded_formula(ESCAPE_RECIPROCAL, p.xseed, p.yseed, 2), v, w);
}
