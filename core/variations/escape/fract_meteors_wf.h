/* The terraces of c (z - 1 / z), for orbits that start at c. By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_meteors_wf, ESCAPE_RECTANGLE(-1.7, 1.7, -1.1, 1.1) ESCAPE_ITEMS(3, 5.7, 0))

APPLY(fract_meteors_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, unseeded_formula(ESCAPE_RECIPROCAL, 2), v, w);
}
