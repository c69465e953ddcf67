/* The Voronoi cells of the crackle variations, in units of their grid. */
#pragma once

#include "variations/shared/grid.h"
#include "variations/shared/noise.h"

#define CRACKLE_DIFFERENCE "its distorted cells have another pattern"

typedef struct {
    real distort, phase_x, phase_y;
} CrackleSites;

/* How far the sites have swung at the depth z, in 2^-24 of a swing. The rates differ so that a site
 * does not soon retrace its path. */
KERNEL_FUNCTION vec3 crackle_phases(real z)
{
    return xyz(r_floor(r_fract(z * R(1.33)) * 16777216), r_floor(r_fract(z * R(1.71)) * 16777216),
               0);
}

/* The grid's. Cells of a negative size are as large in JWildfire, but mirrored. */
KERNEL_FUNCTION real crackle_spacing(real cellsize, bool as_jwildfire)
{
    return r_max(as_jwildfire ? r_abs(cellsize) : cellsize, R(0.0001)) / 2;
}

/* A triangle wave between -1/2 and 1/2, of which 2^32 is the period. */
KERNEL_FUNCTION real crackle_swing(uint32_t phase)
{
    return 2 * r_abs((real)float_from_bits(0x3f800000u | phase >> 9) - R(1.5)) - R(0.5);
}

/* The site of the cell (i, j) steps away from `cell`, measured from the grid point `cell`. */
KERNEL_FUNCTION vec3 crackle_site(CrackleSites sites, vec3 cell, int32_t i, int32_t j)
{
    uint32_t column = hash_word(cell.x) + (uint32_t)i, row = hash_word(cell.y) + (uint32_t)j;
    uint32_t bits = lattice_word(column, row, 1);
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    real x = crackle_swing(bits + (hash_word(sites.phase_x) << 8));
    real y = crackle_swing(bits * 0x7feb352du + (hash_word(sites.phase_y) << 8));
    return xyz((real)i + sites.distort * x, (real)j + sites.distort * y, 0);
}

/* The steps (i, j) to a cell, and as z the squared distance from `inside` to its site. */
KERNEL_FUNCTION vec3 crackle_candidate(CrackleSites sites, vec3 cell, vec3 inside, int32_t i,
                                       int32_t j)
{
    return xyz((real)i, (real)j, norm2(minus(crackle_site(sites, cell, i, j), inside)));
}

KERNEL_FUNCTION vec3 crackle_nearest(vec3 a, vec3 b, vec3 c)
{
    real least = r_min(r_min(a.z, b.z), c.z);
    real i = a.z == least ? a.x : b.z == least ? b.x : c.x;
    real j = a.z == least ? a.y : b.z == least ? b.y : c.y;
    return xyz(i, j, least);
}

KERNEL_FUNCTION vec3 crackle_in_column(CrackleSites sites, vec3 cell, vec3 inside, int32_t i)
{
    return crackle_nearest(crackle_candidate(sites, cell, inside, i, -1),
                           crackle_candidate(sites, cell, inside, i, 0),
                           crackle_candidate(sites, cell, inside, i, 1));
}

/* Of the nine cells about the point, the one with the nearest site. Loops would not vectorise. */
KERNEL_FUNCTION vec3 crackle_owner(CrackleSites sites, vec3 point)
{
    vec3 cell = square_cell(point), inside = minus(point, cell);
    vec3 best = crackle_nearest(crackle_in_column(sites, cell, inside, -1),
                                crackle_in_column(sites, cell, inside, 0),
                                crackle_in_column(sites, cell, inside, 1));
    return xyz(cell.x + best.x, cell.y + best.y, 0);
}

/* For an offset from the cell's site: 0 there, and 1 on the border with the neighbour (i, j) or
 * with the one opposite. */
KERNEL_FUNCTION real crackle_reach(CrackleSites sites, vec3 cell, vec3 offset, int32_t i, int32_t j)
{
    vec3 site = crackle_site(sites, cell, 0, 0);
    vec3 ahead = minus(crackle_site(sites, cell, i, j), site),
         behind = minus(crackle_site(sites, cell, -i, -j), site);
    return 2 * r_max((offset.x * ahead.x + offset.y * ahead.y) / norm2(ahead),
                     (offset.x * behind.x + offset.y * behind.y) / norm2(behind));
}

/* In a soft disc of about this radius. */
KERNEL_FUNCTION vec3 crackle_blur(Walker *w, real size)
{
    real radius = R(0.5) * random01(w);
    radius += R(0.5) * random01(w);
    radius += R(0.125) * random11(w);
    return polar(radius * size, PI * random11(w), 0);
}

/* Moves the point toward or from its cell's site. The z is its reach, before that. */
KERNEL_FUNCTION vec3 crackle_moved(CrackleSites sites, vec3 point, real power, real scale)
{
    vec3 cell = crackle_owner(sites, point);
    vec3 site = crackle_site(sites, cell, 0, 0);
    vec3 offset = minus(minus(point, cell), site);
    real straight = r_max(crackle_reach(sites, cell, offset, 1, 0),
                          crackle_reach(sites, cell, offset, 0, 1));
    real slanted = r_max(crackle_reach(sites, cell, offset, 1, 1),
                         crackle_reach(sites, cell, offset, 1, -1));
    real reach = r_nonzero(r_max(straight, slanted));
    vec3 moved = scaled(offset, scale * r_powr(r_abs(reach), power) / reach);
    return plus(plus(cell, site), xyz(moved.x, moved.y, reach));
}

/* A weight of 0 takes the point in place of the blur, and cells of no size do nothing. */
KERNEL_FUNCTION vec3 crackle_colored(CrackleSites sites, vec3 v, Walker *w, real weight,
                                     real spacing, real power, real scale, real color_scale,
                                     real color_offset)
{
    vec3 blur = crackle_blur(w, 1); /* JWildfire measures its angle from another axis */
    bool only_colors = r_abs(weight) < R(1e-20); /* the reader leaves a trace of a 0 */
    vec3 point = xyz(only_colors ? v.x : -blur.y, only_colors ? v.y : -blur.x, 0);
    point = crackle_moved(sites, scaled(point, 1 / r_nonzero(spacing)), power, scale);
    w->color = spacing == 0 ? w->color : r_clamp(point.z * color_scale + color_offset, 0, 1);
    return planar(w, weight * spacing * point.x, weight * spacing * point.y);
}
