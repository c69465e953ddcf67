/* Cuts out the bands of a hexagonal Truchet tiling, and with `grid` the tiles' outlines.
 * By Jesus Sosa. */
#include "variations/shared/grid.h"
#include "variations/shared/stencil.h"

VARIATION(cut_hextruchetflow, TRUNCATED_PARAM(randomize, 0) TRUNCATED_PARAM(grid, 0) PARAM(zoom, 10)
                              CUT_ITEMS(0) DERIVED(shift) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_hextruchetflow)
{
    p->shift = randomized_shift(p->randomize);
    p->zoom = usual_zoom(p->zoom);
}

APPLY(cut_hextruchetflow)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift, p.shift);
    at.x *= SQRT3 / R(1.73205); /* JWildfire's root of 3 */
    vec3 cell = hexagon_cell(at), offset = minus(at, hexagon_centre(cell));
    bool flipped = r_fract(R(43758.54) * r_sin(37 * cell.x + 39 * cell.y)) > R(0.5);
    real x = r_abs(offset.x), y = flipped ? -offset.y : offset.y;
    real off_corner = r_min(r_hypot(x, y + 1), r_hypot(x - SQRT3 / 2, y - R(0.5)));
    real off_edge = SQRT3 / 2 * (1 - hexagon_reach(offset));
    bool on_grid = (smooth_step(R(0.01), R(0.02), off_edge) < R(0.1) ? p.grid : 0) > 0;
    return CUT_RESULT(p, spot, w, (r_abs(off_corner - R(0.5)) < R(0.25)) | on_grid);
}
