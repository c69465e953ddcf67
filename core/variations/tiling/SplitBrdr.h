/* The sum of a bubble, a stretch, and unit squares that are halved and given frames. By FracFx. */
#include "variations/shared/grid.h"

VARIATION(SplitBrdr, PARAM(x, 0.25) PARAM(y, 0.25) PARAM(px, 0) PARAM(py, 0) TRAIT(2D)
                     IN_FILES(PARAM_PREFIXES("splitb_"), JWILDFIRE_NAMES("splitbrdr")))

APPLY(SplitBrdr)
{
    vec3 centre = nearest_whole_point(v), offset = minus(v, centre);
    real push = (random01(w) < R(0.75) ? R(1) : R(0)) / r_nonzero(square_radius(offset));
    /* `x` widens only the right and the bottom of a frame. */
    real framed_x = centre.x + offset.x * (R(0.5) + push * (offset.x >= offset.y ? p.x : p.y));
    real framed_y = centre.y + offset.y * (R(0.5) + push * p.y);
    real bubble = p.weight / (R(0.25) * norm2(v) + 1);
    return planar(w, p.weight * framed_x + (bubble + p.px) * v.x,
                  p.weight * framed_y + (bubble + p.py) * v.y);
}
