/* Bends a strip of the plane along the arcs of a hexagonal Truchet tiling, `n` copies to an arc.
 * By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/scatter.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_hex_fill,
          PARAM(n, 3, WHOLE) PARAM(flipx, 1, WHOLE) PARAM(flipy, 1, WHOLE) PARAM(spreadx, 1)
          PARAM(spready, 1) PARAM(seed, 0, WHOLE) DERIVED(half_slice) TRAIT(NEEDS_DOUBLE))

PREPARE(Truchet_hex_fill)
{
    p->half_slice = PI / r_nonzero(3 * p->n);
}

APPLY(Truchet_hex_fill)
{
    real column = r_floor(random_exponential(w, p.spreadx));
    real row = r_floor(random_exponential(w, p.spready));
    /* Half of the rows lean to the left, so that the whole is not skewed. */
    vec3 centre = hexagon_centre(xyz(random_bit(w) ? column : column - row, row, 0));
    bool is_turned = truchet_hexagon_is_turned(xyz(column, row, 0), centre, p.seed);

    real x = is_turned && p.flipx > 0 ? -v.x : v.x, y = is_turned && p.flipy > 0 ? -v.y : v.y;
    vec3 ring = polar(R(0.5) * (1 + x * p.half_slice),
                      (y + 2 * random_below(w, 3 * p.n)) * p.half_slice, 0);
    /* Each third of the ring moves to the corner opposite. */
    real third = r_floor(angle_of(ring) * (3 / TAU));
    vec3 arc = minus(ring, polar(1, (third + R(0.5)) * (TAU / 3), 0));
    return c_result(w, plus(centre, turned(arc, is_turned ? -PI / 6 : PI / 6)), p.weight);
}
