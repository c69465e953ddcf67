/* Paints four overlapping Sierpinski carpets. By Jesus Sosa. */
#include "variations/shared/pattern_squares.h"

VARIATION(dc_squares, CAST_PARAM(seed, 5000) PARAM(time, 85.5) CAST_PARAM(N, 3)
                      CAST_PARAM(direction, 1) PARAM(redF, 1.8) PARAM(greenF, 1.9) PARAM(blueF, 2.2)
                      PATTERN_ITEMS PATTERN_SETUP(FourCarpets))

PREPARE(dc_squares)
{
    p->setup = four_carpets_setup(p->time, p->N, p->direction,
                                  channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(dc_squares)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    return PATTERN_RESULT(p, w, place, four_carpets_color(p.setup, place));
}
