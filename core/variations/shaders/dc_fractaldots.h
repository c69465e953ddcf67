/* Paints a fractal of white dots. By Jesus Sosa. */
#include "variations/shared/pattern_fractaldots.h"

VARIATION(dc_fractaldots, CAST_PARAM(iterations, 9) PARAM(dotsize, 400) PARAM(maxiterations, 10)
                          FRACTAL_DOTS_PARAMS PATTERN_ITEMS)

PREPARE(dc_fractaldots)
{
    FRACTAL_DOTS_PREPARE(p, p->maxiterations);
}

APPLY(dc_fractaldots)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    return PATTERN_RESULT(p, w, place, fractal_dots_color(p.setup, place));
}
