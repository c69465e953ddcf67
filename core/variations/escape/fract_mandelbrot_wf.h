/* The terraces round the Mandelbrot set of a whole power. By Andreas Maschke. */
#include "variations/shared/escape_time.h"

VARIATION(fract_mandelbrot_wf, ESCAPE_RECTANGLE(-2.35, 0.75, -1.2, 1.2)
                               PARAM(power, 2, WHOLE, AT_MOST(100)) ESCAPE_ITEMS(3, 4, 0.55))

APPLY(fract_mandelbrot_wf)
{
    EscapeTime escape = ESCAPE_TIME_OF(p);
    return escape_time_point(&escape, unseeded_formula(ESCAPE_POWER, p.power), v, w);
}
