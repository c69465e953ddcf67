/* Clears the arcs of a hexagonal Truchet tiling, or with `inv` all else. `mode` sends those points
 * to the hexagon's centre (0), the arc's corner (1) or the arc's edges (2). By tatasz. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/truchet.h"

VARIATION(Truchet_hex_crop,
          PARAM(wd, 0.2, IN_JWILDFIRE(0.05)) PARAM(mode, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(inv, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(seed, 0, WHOLE, IN_JWILDFIRE(13), TRUNCATED_BY_JWILDFIRE) DERIVED(half_width)
          TRAIT(NEEDS_DOUBLE) IN_FILES(JWILDFIRE_NAMES("truchet_hex_crop")))

PREPARE(Truchet_hex_crop)
{
    p->half_width = r_clamp(p->wd, 0, 5);
}

APPLY(Truchet_hex_crop)
{
    vec3 cell = hexagon_cell(v), centre = hexagon_centre(cell), offset = minus(v, centre);
    real first = truchet_hexagon_is_turned(cell, centre, p.seed) ? PI / 2 : PI / 6;
    real third = r_rint((angle_of(offset) - first) * (3 / TAU));
    vec3 corner = polar(1, first + third * (TAU / 3), 0);
    vec3 spoke = minus(offset, corner);
    real distance = radius_of(spoke);
    if ((r_abs(distance - R(0.5)) < p.half_width) == (p.inv > 0))
        return c_result(w, v, p.weight);
    if (p.mode < 1)
        return c_result(w, centre, p.weight);
    real edge = R(0.5) + (random_bit(w) ? p.half_width : -p.half_width);
    vec3 along = scaled(spoke, p.mode < 2 ? 0 : edge / r_nonzero(distance));
    return c_result(w, plus(plus(centre, corner), along), p.weight);
}
