/* Slides points along squares about the origin: by `spin_in` half turns within the square that
 * reaches to the weight, and by `spin_out` beyond it, where they also move out by `space`.
 * By Michael Faber. */
#include "variations/shared/complex.h"
#include "variations/shared/outline.h"

VARIATION(lazyTravis, PARAM(spin_in, 1) PARAM(spin_out, 0, IN_JWILDFIRE(0.5))
                      PARAM(space, 0, IN_JWILDFIRE(PI / 2)) TRAIT(2D))

APPLY(lazyTravis)
{
    real radius = square_radius(v);
    bool outside = radius > p.weight;
    vec3 to = square_point(square_position(v) + 4 * (outside ? p.spin_out : p.spin_in));
    return c_result(w, to, p.weight * (radius + (outside ? p.space : 0)));
}
