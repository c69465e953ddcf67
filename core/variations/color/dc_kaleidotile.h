/* Will Evans' Kaleidoscope or its mirror image, each with a colour of its own. The weight has no
 * effect. By Brad Stefanov. */
#include "variations/shared/two_colors.h"

VARIATION(dc_kaleidotile,
          PARAM(pull, -1.5) PARAM(rotate, 0) PARAM(line_up, 1) PARAM(x, 0) PARAM(y, 0)
          TWO_COLORS DERIVED(along, across) TRAIT(2D) TRAIT(OF_JWILDFIRE))

/* The turn is one of 45 radians. */
PREPARE(dc_kaleidotile)
{
    p->along = R(0.831) * r_cos(45) * p->rotate;
    p->across = R(0.831) * r_sin(45);
}

APPLY(dc_kaleidotile)
{
    bool is_first = !random_bit(w);
    real side = is_first ? 1 : -1, gap = p.pull + p.line_up;
    real x = p.along * v.x + p.line_up + p.x, y = p.along * v.y + (v.y > 0 ? gap + p.y : -gap);
    MOVE_TO_EITHER_COLOR(p, w, is_first);
    return planar(w, side * x - p.across * v.y, side * y + p.across * v.x);
}
