/* The terraces round the Julia set of z^power + seed. By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_julia_wf, ESCAPE_RECTANGLE(-1, 1, -1.2, 1.2) PARAM(power, 2, WHOLE, AT_MOST(100))
                          PARAM(xseed, 0.35) PARAM(yseed, 0.09) ESCAPE_ITEMS(4, 3.8, 0))

APPLY(fract_julia_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, seeded_formula(ESCAPE_POWER, p.xseed, p.yseed, p.power), v,
                             w);
}
