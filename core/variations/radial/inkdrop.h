/* A drop of the radius `r` falls on (x, y) and pushes the plane aside, keeping areas. By Jess. */
#include "variations/shared/complex.h"

VARIATION(inkdrop, PARAM(r, 0.5) PARAM(x, 0) PARAM(y, 0))

APPLY(inkdrop)
{
    vec3 centre = xyz(p.x, p.y, 0), offset = minus(v, centre);
    real stretch = r_sqrt(1 + r_square(r_max(p.r, 0)) / r_nonzero(norm2(offset)));
    return c_result(w, plus(centre, scaled(offset, stretch)), p.weight);
}
