/* Ignores the point and draws a square grid of discs, each of its own size. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/noise.h"

VARIATION(Circle_Rand, PARAM(x, 10) PARAM(y, 10) PARAM(size, 1) PARAM(power, 1) PARAM(density, 1)
                       PARAM(seed, 1) TRAIT(NEEDS_DOUBLE))

APPLY(Circle_Rand)
{
    real x = 2 * r_floor(random01(w) * p.x + R(0.5)) - p.x;
    real y = 2 * r_floor(random01(w) * p.y + R(0.5)) - p.y;
    real radius = p.size * r_powr(sine_hash(x, y, p.seed), p.power) * r_sqrt(random01(w));
    vec3 point = plus(xyz(x, y, 0), polar(radius, PI * random11(w), 0));
    bool present = sine_hash(y, x, p.seed) < p.density && p.size > 0;
    return c_result(w, point, present ? p.weight : 0);
}
