/* Cuts Truchet arcs out of a square, whatever the input. They thicken along x, and split into
 * parallel lines along y. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(truchetflow, TRUNCATED_PARAM(randomize, 0) PARAM(zoom, 5) CROP_ITEMS(0) DERIVED(shift)
                       TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(truchetflow)
{
    p->shift = randomized_shift(p->randomize);
    p->zoom = usual_zoom(p->zoom);
}

KERNEL_FUNCTION real truchetflow_hash(vec3 tile)
{
    vec3 parts = each_fract(stretched(tile, plane_point(R(234.234), R(823.923))));
    real stir = dot(parts, moved_by(parts, R(42.34), R(42.34)));
    return r_fract((parts.x + stir) * (parts.y + stir));
}

APPLY(truchetflow)
{
    SheetSpot spot = sheet_spot(w, v, 1, 0, 1);
    vec3 centred = moved_by(spot.at, R(-0.5), R(-0.5));
    vec3 at = moved_by(scaled(centred, p.zoom), p.shift, p.shift), offset = from_cell_middle(at);
    offset.x = truchetflow_hash(each_floor(at)) > R(0.5) ? -offset.x : offset.x;
    real corner = r_sign(offset.x + offset.y + R(0.001)) / 2;
    real off_line = off_circle(offset, corner, corner, R(0.5));
    real split = spot.at.y / 2 * r_sqrt(spot.at.y / 2) - R(0.03);
    for (int32_t count = 0; count < 3; count++)
        off_line = r_abs(off_line - split);
    real reach = R(0.02) + R(0.1) * spot.at.x +
                 R(0.2) * r_square(r_abs(centred.x) + r_abs(centred.y));
    return CUT_RESULT(p, spot, w, off_line < reach);
}
