/* Ignores the point and draws a soft disc, broken into Voronoi cells that each shrink or swell
 * about their site. `distort` moves the sites off their square grid, and `z` sets them wandering.
 * By slobo777.
 *
 * The flame programs move each site by simplex noise from tables of their own. Here a hash moves it
 * as far and as fast, so a distorted pattern has the same look and other cells. */
#include "variations/shared/complex.h"
#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

VARIATION(crackle, PARAM(cellsize, 1) PARAM(power, 0.2) PARAM(distort, 0) PARAM(scale, 1)
                   PARAM(z, 0) DERIVED(spacing, per_spacing, phase_x, phase_y))

PREPARE(crackle)
{
    p->spacing = r_max(p->cellsize, R(0.0001)) / 2;
    p->per_spacing = 1 / p->spacing;
    /* In 2^-24 of a swing. The rates differ so that a site does not soon retrace its path. */
    p->phase_x = r_floor(r_fract(p->z * R(1.33)) * 16777216);
    p->phase_y = r_floor(r_fract(p->z * R(1.71)) * 16777216);
}

/* A triangle wave between -1/2 and 1/2, of which 2^32 is the period. */
KERNEL_FUNCTION real crackle_swing(uint32_t phase)
{
    return 2 * r_abs((real)float_from_bits(0x3f800000u | phase >> 9) - R(1.5)) - R(0.5);
}

/* The site of the cell (i, j) steps away from `cell`, measured from the grid point `cell`. */
KERNEL_FUNCTION vec3 crackle_site(params_crackle p, vec3 cell, int32_t i, int32_t j)
{
    uint32_t column = hash_word(cell.x) + (uint32_t)i, row = hash_word(cell.y) + (uint32_t)j;
    uint32_t bits = lattice_word(column, row, 1);
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    real x = crackle_swing(bits + (hash_word(p.phase_x) << 8));
    real y = crackle_swing(bits * 0x7feb352du + (hash_word(p.phase_y) << 8));
    return xyz((real)i + p.distort * x, (real)j + p.distort * y, 0);
}

/* The steps (i, j) to a cell, and as z the squared distance from `inside` to its site. */
KERNEL_FUNCTION vec3 crackle_candidate(params_crackle p, vec3 cell, vec3 inside, int32_t i,
                                       int32_t j)
{
    return xyz((real)i, (real)j, norm2(minus(crackle_site(p, cell, i, j), inside)));
}

KERNEL_FUNCTION vec3 crackle_nearest(vec3 a, vec3 b, vec3 c)
{
    real least = r_min(r_min(a.z, b.z), c.z);
    real i = a.z == least ? a.x : b.z == least ? b.x : c.x;
    real j = a.z == least ? a.y : b.z == least ? b.y : c.y;
    return xyz(i, j, least);
}

KERNEL_FUNCTION vec3 crackle_in_column(params_crackle p, vec3 cell, vec3 inside, int32_t i)
{
    return crackle_nearest(crackle_candidate(p, cell, inside, i, -1),
                           crackle_candidate(p, cell, inside, i, 0),
                           crackle_candidate(p, cell, inside, i, 1));
}

/* Of the nine cells about the point, the one with the nearest site. Loops would not vectorise. */
KERNEL_FUNCTION vec3 crackle_owner(params_crackle p, vec3 point)
{
    vec3 cell = square_cell(point), inside = minus(point, cell);
    vec3 best = crackle_nearest(crackle_in_column(p, cell, inside, -1),
                                crackle_in_column(p, cell, inside, 0),
                                crackle_in_column(p, cell, inside, 1));
    return xyz(cell.x + best.x, cell.y + best.y, 0);
}

/* For an offset from the cell's site: 0 there, and 1 on the border with the neighbour (i, j) or
 * with the one opposite. */
KERNEL_FUNCTION real crackle_reach(params_crackle p, vec3 cell, vec3 offset, int32_t i, int32_t j)
{
    vec3 site = crackle_site(p, cell, 0, 0);
    vec3 ahead = minus(crackle_site(p, cell, i, j), site),
         behind = minus(crackle_site(p, cell, -i, -j), site);
    return 2 * r_max((offset.x * ahead.x + offset.y * ahead.y) / norm2(ahead),
                     (offset.x * behind.x + offset.y * behind.y) / norm2(behind));
}

APPLY(crackle)
{
    real radius = R(0.5) * random01(w);
    radius += R(0.5) * random01(w);
    radius += R(0.125) * random11(w);
    vec3 point = polar(radius * p.per_spacing, PI * random11(w), 0);

    vec3 cell = crackle_owner(p, point);
    vec3 site = crackle_site(p, cell, 0, 0);
    vec3 offset = minus(minus(point, cell), site);
    real straight = r_max(crackle_reach(p, cell, offset, 1, 0),
                          crackle_reach(p, cell, offset, 0, 1));
    real slanted = r_max(crackle_reach(p, cell, offset, 1, 1),
                         crackle_reach(p, cell, offset, 1, -1));
    real reach = r_nonzero(r_max(straight, slanted));
    vec3 moved = scaled(offset, p.scale * r_powr(r_abs(reach), p.power) / reach);
    return c_result(w, plus(plus(cell, site), moved), p.weight * p.spacing);
}
