/* Ignores the point and draws a honeycomb of filled hexagons, each of its own size. By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/noise.h"

VARIATION(hex_rand, PARAM(x, 10) PARAM(y, 10) PARAM(size, 1) PARAM(power, 1) PARAM(density, 1)
                    PARAM(seed, 1) TRAIT(NEEDS_DOUBLE))

APPLY(hex_rand)
{
    real column = random_below(w, 2 * p.x) - p.x;
    real row = random_below(w, 2 * p.y) - p.y;
    vec3 centre = xyz(column + R(0.5) * row, row * (SQRT3 / 2), 0);
    real along = R(0.5) * random11(w);
    vec3 rim = turned(xyz(SQRT3 / 2, along, 0), random_below(w, 6) * (PI / 3));
    real size = p.size * (1 / SQRT3) * r_powr(sine_hash(centre.x, centre.y, p.seed), p.power);
    vec3 inside = scaled(rim, size * r_sqrt(random01(w)));
    bool present = sine_hash(centre.y, centre.x, p.seed) < p.density;
    return c_result(w, plus(centre, inside), present ? p.weight : 0);
}
