/* Paints a kaleidoscope of glowing bars. By Jesus Sosa. */
#include "variations/shared/pattern_kaleidocomplex.h"

VARIATION(dc_kaleidocomplex, CAST_PARAM(seed, 1000000) PARAM(time, 0) CAST_PARAM(iMax, 12)
                             PARAM(color, 2) PARAM(redF, 1) PARAM(greenF, 1) PARAM(blueF, 1)
                             PATTERN_ITEMS PATTERN_SETUP(KaleidoComplex))

PREPARE(dc_kaleidocomplex)
{
    p->setup = kaleido_complex_setup(p->time, p->iMax, p->color,
                                     channel_factors(p->redF, p->greenF, p->blueF));
}

APPLY(dc_kaleidocomplex)
{
    vec3 place = PATTERN_PLACE(p, v, w, 1);
    return PATTERN_RESULT(p, w, place, kaleido_complex_color(p.setup, place));
}
