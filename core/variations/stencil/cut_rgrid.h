/* Cuts out half of a grid of hinged squares that are turned by `angle`, or past 45 degrees half of
 * the gaps between them. By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_rgrid,
          PARAM(zoom, 7) TRUNCATED_PARAM(angle, 0) CUT_ITEMS(0) DERIVED(cosine, sine) TRAIT(2D))

PREPARE(cut_rgrid)
{
    p->zoom = usual_zoom(p->zoom);
    real angle = r_clamp(p->angle, 0, 90) * PI / 180, pitch = 1 + (SQRT2 - 1) * r_sin(2 * angle);
    p->cosine = pitch * r_cos(angle);
    p->sine = pitch * r_sin(angle);
}

APPLY(cut_rgrid)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    real shift = p.angle > 45 ? R(-0.5) : 0;
    vec3 at = moved_by(scaled(spot.at, p.zoom), shift, shift), cell = each_floor(at);
    /* Neighbours are each other's mirror images. */
    bool odd = r_is_odd(cell.x + cell.y);
    vec3 size = each_abs(c_mul(from_cell_middle(at), c_number(p.cosine, odd ? p.sine : -p.sine)));
    real beyond = r_max(size.x, size.y) - R(0.5), margin = R(0.00075) * p.zoom;
    bool in_gap = (beyond >= margin) & (size.x >= size.y), in_square = (beyond <= -margin) & !odd;
    return CUT_RESULT(p, spot, w, p.angle > 45 ? in_gap : in_square);
}
