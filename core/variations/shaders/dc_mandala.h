/* Paints a mandala of fractal colours. By Jesus Sosa. */
#include "variations/shared/pattern_fractal_colors.h"

VARIATION(dc_mandala,
          PARAM(mX, 0.025) PARAM(mY, -0.001245675) PARAM(scale, 2) CAST_PARAM(sides, 12)
          CAST_PARAM(multiply, 1) CAST_PARAM(loops, 64) CAST_PARAM(iR, 0) CAST_PARAM(iG, 0)
          CAST_PARAM(iB, 1) PATTERN_ITEMS PATTERN_SETUP(Mandala) TRAIT(NEEDS_DOUBLE))

PREPARE(dc_mandala)
{
    p->setup = mandala_setup(p->mX, p->mY, p->scale, p->sides, p->multiply, p->loops);
}

APPLY(dc_mandala)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2), color = mandala_color(p.setup, place);
    return PATTERN_RESULT(p, w, place, mandala_inverted(color, xyz(p.iR, p.iG, p.iB)));
}
