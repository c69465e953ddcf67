/* Paints white hexagons, whose size ripples outward, on a square or with `shape` 1 a disc.
 * By Jesus Sosa. */
#include "variations/shared/pattern.h"

VARIATION(dc_hexagons, CAST_PARAM(shape, 0) CAST_PARAM(seed, 10000) PARAM(time, 0) PARAM(zoom, 4)
                       PATTERN_ITEMS DERIVED(is_disc, phase, view_x, view_y))

KERNEL_FUNCTION real dc_hexagons_signed_power(real x, real exponent)
{
    return r_copysign(r_powr(r_abs(x), exponent), x);
}

PREPARE(dc_hexagons)
{
    p->is_disc = p->shape >= 1 && p->ColorOnly < 1 ? 1 : 0;
    p->phase = reduced_angle(4 * p->time);
    real angle = R(10.25) * dc_hexagons_signed_power(r_sin(4 * p->time), R(0.2));
    p->view_x = p->zoom * r_cos(angle);
    p->view_y = p->zoom * r_sin(angle);
}

/* 0 on a hexagon's outline, and 1 at its centre. */
KERNEL_FUNCTION real dc_hexagons_inset(vec3 at)
{
    real column = R(1.1547) * at.x, row = at.y + (r_is_odd(r_floor(column)) ? R(0.5) : 0);
    vec3 offset = each_abs(from_cell_middle(plane_point(column, row)));
    return r_abs(r_max(R(1.5) * offset.x + offset.y, 2 * offset.y) - 1);
}

APPLY(dc_hexagons)
{
    vec3 place = PATTERN_PLACE(p, v, w, 2);
    if (p.is_disc != 0) {
        /* A folded sum of two uniform numbers is distributed as a disc's radii are. */
        real radius = 1 - r_abs(place.x + place.y) / 2, bearing = TAU * random01(w);
        place = plane_point(radius * r_sin(bearing), radius * r_cos(bearing));
    }
    vec3 at = c_mul(place, c_number(p.view_x, p.view_y));
    real ripple = dc_hexagons_signed_power(r_sin(p.phase - norm2(at) / 64), R(0.5));
    real light = smooth_step(R(0.25), R(0.45), dc_hexagons_inset(at) - ripple / 4);
    return PATTERN_RESULT(p, w, place, grey(light));
}
