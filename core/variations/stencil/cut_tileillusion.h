/* Cuts out the cafe wall illusion: rows of squares in varying sizes, which slide with `time`.
 * By Jesus Sosa. */
#include "variations/shared/stencil.h"

VARIATION(cut_tileillusion, PARAM(time, 0) PARAM(zoom, 15) CUT_ITEMS(0) TRAIT(2D))

PREPARE(cut_tileillusion)
{
    p->zoom = usual_zoom(p->zoom);
}

KERNEL_FUNCTION real cut_tileillusion_rows(real y)
{
    return y + R(0.1) * r_sin(R(1.6) * y);
}

/* The y at which a row begins, by Newton's method. */
KERNEL_FUNCTION real cut_tileillusion_floor(real row)
{
    real y = row;
    for (int32_t step = 0; step < 3; step++)
        y -= (cut_tileillusion_rows(y) - row) / (1 + R(0.16) * r_cos(R(1.6) * y));
    return y;
}

APPLY(cut_tileillusion)
{
    SheetSpot spot = sheet_spot(w, v, p.mode, R(-0.5), R(0.5));
    vec3 at = scaled(spot.at, p.zoom);
    real rows = cut_tileillusion_rows(at.y), row = r_floor(rows);
    real side = cut_tileillusion_floor(row + 1) - cut_tileillusion_floor(row);
    real column = r_floor(at.x / side + (r_is_odd(row) ? p.time : -p.time));
    return CUT_RESULT(p, spot, w, (rows - row <= R(0.05)) | !r_is_odd(column + row));
}
