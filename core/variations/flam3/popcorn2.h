/* Popcorn with parameters of its own: x and y for the reach, c for the frequency. */
#include "variations/shared/classics.h"
#include "variations/shared/complex.h"

VARIATION(popcorn2,
          PARAM(x, 0.1, IN_FLAM3(0), IN_JWILDFIRE(1)) PARAM(y, 0.1, IN_FLAM3(0), IN_JWILDFIRE(0.5))
          PARAM(c, 3, IN_FLAM3(0), IN_JWILDFIRE(1.5)) TRAIT(COMMON) TRAIT(2D))

APPLY(popcorn2)
{
    return c_result(w, popcorn_shaken(v, p.x, p.y, p.c), p.weight);
}
