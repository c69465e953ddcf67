/* Truchet tiles: squares with an arc round each of two opposite corners, and hexagons with an arc
 * round every other corner. Each tile lies one of two ways, and the arcs join up into a maze. */
#pragma once

#include "variations/shared/noise.h"

/* An arc is the points whose |x|^exponent + |y|^exponent, from its corner, is between two bounds.
 * This is the inner one for a negative `width`, and the outer one for a positive `width`. */
KERNEL_FUNCTION real truchet_bound(real exponent, real width)
{
    real radius = R(0.5) + R(0.5) * (r_powr(2, 1 / exponent) - 1) * width;
    return radius < 0 ? -1 : r_powr(radius, exponent);
}

/* Where v is in its tile, from 0 to 1 either way. */
KERNEL_FUNCTION vec3 truchet_place(vec3 v, real scale)
{
    return xyz(r_fract(v.x * scale), r_fract(v.y * scale), 0);
}

/* How many of the tile's two arcs cover the place. */
KERNEL_FUNCTION real truchet_arcs(vec3 place, bool flipped, real exponent, real inner, real outer)
{
    real x = flipped ? 1 - place.x : place.x;
    real lower = r_powr(x, exponent) + r_powr(place.y, exponent);
    real upper = r_powr(1 - x, exponent) + r_powr(1 - place.y, exponent);
    return (lower > inner && lower < outer ? R(1) : R(0)) +
           (upper > inner && upper < outer ? R(1) : R(0));
}

/* One step of a congruential generator, on a number that need not be whole, picks the way that a
 * tile lies. The seeds 0 and 1 lay all tiles alike. */
KERNEL_FUNCTION bool truchet_is_flipped(real state, real seed)
{
    bool odd = !(r_fmod(r_fmod(state * 32747 + 12345, 65535), 2) < 1);
    return seed == 1 || (seed != 0 && odd);
}

/* The same generator, run on whole numbers. */
KERNEL_FUNCTION bool truchet_generator_ends_even(uint32_t state, uint32_t steps)
{
    for (uint32_t step = 0; step < steps; step++)
        state = (state % 65535u * 32747u + 12345u) % 65535u;
    return state % 2 == 0;
}

/* What a tile's coordinates are multiplied by in truchet_state. */
KERNEL_FUNCTION real truchet_stride(real seed)
{
    return r_sqrt(R(1.5) * seed) / r_nonzero(2 * seed);
}

KERNEL_FUNCTION real truchet_state(vec3 tile, real seed, real stride)
{
    real x = tile.x * stride, y = tile.y * stride;
    return (x + y + x * y + seed) * stride * R(0.5);
}

/* Whether a hexagon is turned by a sixth: none is for the seed 0, a regular quarter of them for 1,
 * and a hashed half for the higher seeds. */
KERNEL_FUNCTION bool truchet_hexagon_is_turned(vec3 cell, vec3 centre, real seed)
{
    if (seed >= 2)
        return sine_hash(centre.x, centre.y, seed) < R(0.5);
    return seed == 1 && !r_is_odd(cell.x) && !r_is_odd(cell.y);
}
