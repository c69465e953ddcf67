/* Ignores the point and draws a soft disc, broken into Voronoi cells that each shrink or swell
 * about their site. `distort` moves the sites off their square grid, and `z` sets them wandering.
 *
 * The flame programs move each site by simplex noise from tables of their own. Here a hash moves
 * it as far and as fast, so a distorted pattern has the same look and other cells. */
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
    uint32_t bits =
        lattice_word(hash_word(cell.x) + (uint32_t)i, hash_word(cell.y) + (uint32_t)j, 1);
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    real x = crackle_swing(bits + (hash_word(p.phase_x) << 8));
    real y = crackle_swing(bits * 0x7feb352du + (hash_word(p.phase_y) << 8));
    return xyz((real)i + p.distort * x, (real)j + p.distort * y, 0);
}

/* Of the nine cells about the point, the one with the nearest site. */
KERNEL_FUNCTION vec3 crackle_owner(params_crackle p, vec3 point)
{
    vec3 cell = square_cell(point), inside = minus(point, cell);
    real least = R(1e30), best_i = 0, best_j = 0;
    for (int32_t i = -1; i <= 1; i++) {
        for (int32_t j = -1; j <= 1; j++) {
            real distance = norm2(minus(crackle_site(p, cell, i, j), inside));
            best_i = distance < least ? (real)i : best_i;
            best_j = distance < least ? (real)j : best_j;
            least = r_min(distance, least);
        }
    }
    return plus(cell, xyz(best_i, best_j, 0));
}

/* For an offset from the cell's site: 0 there, and 1 on the border with any neighbour. */
KERNEL_FUNCTION real crackle_reach(params_crackle p, vec3 cell, vec3 site, vec3 offset)
{
    real most = R(-1e30);
    for (int32_t i = -1; i <= 1; i++) {
        for (int32_t j = -1; j <= 1; j++) {
            vec3 apart = minus(crackle_site(p, cell, i, j), site);
            if (i != 0 || j != 0)
                most = r_max((offset.x * apart.x + offset.y * apart.y) / norm2(apart), most);
        }
    }
    return 2 * most;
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
    real reach = r_nonzero(crackle_reach(p, cell, site, offset));
    vec3 moved = scaled(offset, p.scale * r_powr(r_abs(reach), p.power) / reach);
    return c_result(w, plus(plus(cell, site), moved), p.weight * p.spacing);
}
