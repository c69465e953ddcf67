/* Bends a strip of the plane along the arcs of a hexagonal Truchet tiling, `n` copies to an arc.
 * By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/scatter.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_hex_fill,
          PARAM(n, 3, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(flipx, 1, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(flipy, 1, WHOLE, TRUNCATED_BY_JWILDFIRE) PARAM(spreadx, 1) PARAM(spready, 1)
          PARAM(seed, 0, WHOLE, IN_JWILDFIRE(13), TRUNCATED_BY_JWILDFIRE) DERIVED(half_slice, size)
          TRAIT(NEEDS_DOUBLE) IN_FILES(JWILDFIRE_NAMES("truchet_hex_fill")))

PREPARE(Truchet_hex_fill)
{
    p->half_slice = PI / r_nonzero(3 * p->n);
    /* JWildfire flips where the others do not, and its strip widens exponentially. */
    if (FOLLOWS(*p, JWILDFIRE)) {
        p->flipx = 1 - p->flipx;
        p->flipy = 1 - p->flipy;
        p->size = 1 / r_cosh(p->half_slice);
    }
}

APPLY(Truchet_hex_fill)
{
    real column = r_floor(random_exponential(w, p.spreadx));
    real row = r_floor(random_exponential(w, p.spready));
    /* Half of the rows lean to the left, so that the whole is not skewed. */
    vec3 centre = hexagon_centre(xyz(random_bit(w) ? column : column - row, row, 0));
    bool is_turned = truchet_hexagon_is_turned(xyz(column, row, 0), centre, p.seed);

    real x = is_turned && p.flipx > 0 ? -v.x : v.x, y = is_turned && p.flipy > 0 ? -v.y : v.y;
    real width = FOLLOWS(p, JWILDFIRE) ? p.size * r_exp(x * p.half_slice) : 1 + x * p.half_slice;
    vec3 ring = polar(R(0.5) * width, (y + 2 * random_below(w, 3 * p.n)) * p.half_slice, 0);
    /* Each third of the ring moves to the corner opposite. */
    real third = r_floor(angle_of(ring) * (3 / TAU));
    vec3 arc = minus(ring, polar(1, (third + R(0.5)) * (TAU / 3), 0));
    return c_result(w, plus(centre, turned(arc, is_turned ? -PI / 6 : PI / 6)), p.weight);
}
