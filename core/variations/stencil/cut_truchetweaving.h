/* Cuts out the strands of a hexagonal Truchet tiling with five kinds of tile. In type 1 their width
 * varies from place to place. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_truchetweaving,
          TRUNCATED_PARAM(randomize, 0) TRUNCATED_PARAM(type, 0) PARAM(width, 0.15) PARAM(zoom, 8)
          CUT_ITEMS(0) DERIVED(shift) TRAIT(2D) TRAIT(NEEDS_DOUBLE))

PREPARE(cut_truchetweaving)
{
    p->shift = randomized_shift(p->randomize);
    p->zoom = usual_zoom(p->zoom);
    p->width = r_clamp(p->width, 0, R(0.25));
}

/* The tile has sides of 1/3 and a corner at the top. A strand joins two of its edges: by a tight
 * bend, by a wide one, or straight across. */
KERNEL_FUNCTION real cut_truchetweaving_off_strands(vec3 v, real chance)
{
    real sixth = R(1.0 / 6), aside = SQRT3 / 6;
    vec3 right = plane_point(r_abs(v.x), v.y), size = each_abs(v);
    if (chance < R(0.1))
        return r_min(off_circle(v, 0, 2 * sixth, sixth), off_circle(right, aside, -sixth, sixth));
    if (chance < R(0.2))
        return r_min(off_circle(size, 0, 2 * sixth, sixth), size.y);
    if (chance < R(0.4))
        return r_min(off_circle(v, -aside, -sixth, sixth),
                     r_min(off_circle(v, 2 * aside, 0, R(0.5)),
                           off_circle(v, aside, R(0.5), R(0.5))));
    if (chance < R(0.8))
        return r_min(off_circle(size, 2 * aside, 0, R(0.5)), size.y);
    return r_min(r_abs(SQRT3 * size.x - size.y) / 2, size.y);
}

APPLY(cut_truchetweaving)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = moved_by(scaled(spot.at, p.zoom), p.shift, p.shift);
    real swell = r_sin(at.x + r_sin(at.y)) + r_sin(R(0.35) * at.y);
    real width = p.type > 0 ? R(0.15) + R(0.05) * swell : p.width;
    vec3 centre = nearest_staggered(at, SQRT3), tile = moved_by(centre, R(-0.5), R(-0.5));
    real chance = r_fract(R(87654.53) * r_sin(R(324.23) * tile.x + R(5604.342) * tile.y));
    vec3 offset = minus(scaled(at, 1 / SQRT3), plane_point(centre.x * (1 / SQRT3), centre.y));
    offset = turned(offset, R(6.28 / 6) * r_floor(6 * r_fract(5 * chance)));
    return CUT_RESULT(p, spot, w,
                      cut_truchetweaving_off_strands(offset, chance) < width / 2 + R(0.01));
}
