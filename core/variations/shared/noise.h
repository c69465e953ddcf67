/* Numbers that look random but depend only on a place: hashes of cells, and smooth noise. */
#pragma once

#include "kernel/variation.h"

/* A whole number, wrapped into the unsigned arithmetic of hashes. */
KERNEL_FUNCTION uint32_t hash_word(real whole)
{
    return (uint32_t)r_to_int(whole);
}

/* A sine, magnified until its fraction looks random. That fraction is lost in single precision,
 * so whoever uses it has TRAIT(NEEDS_DOUBLE). */
KERNEL_FUNCTION real magnified_sine(real x, real y, real seed)
{
    return R(43758.5453) * r_sin(R(12.9898) * x + R(78.233) * y + seed);
}

/* The shader writers' hash, in [0, 1). */
KERNEL_FUNCTION real sine_hash(real x, real y, real seed)
{
    return r_fract(magnified_sine(x, y, seed));
}

/* The low 31 bits, as a number in [0, 1]. */
KERNEL_FUNCTION real hash_share(uint32_t bits)
{
    return (real)(int32_t)(bits & 0x7fffffffu) * R(1.0 / 2147483647);
}

/* The cubic hash of the old value-noise tutorials, in [0, 1]. */
KERNEL_FUNCTION real cubic_hash(uint32_t n)
{
    n ^= n << 13;
    return hash_share(n * (n * n * 15731u + 789221u) + 1376312589u);
}

/* A word for a point of the whole-number lattice. The factors are the first three powers of
 * 1 / 1.2207..., the root of x^4 = x + 1, which keep near points far apart. */
KERNEL_FUNCTION uint32_t lattice_word(uint32_t i, uint32_t j, uint32_t k)
{
    return i * 0xd1b54a33u + j * 0xabc98389u + k * 0x8cb92ba7u;
}

/* The share of the lattice point `corner` in the noise at v. Each part of its gradient is uniform
 * in [-1, 1), which has the variance of a part of a random unit vector. */
KERNEL_FUNCTION real simplex_corner(vec3 v, vec3 corner)
{
    real unskew = (corner.x + corner.y + corner.z) * R(1.0 / 6);
    vec3 offset = minus(v, minus(corner, xyz(unskew, unskew, unskew)));
    uint32_t word = lattice_word(hash_word(corner.x), hash_word(corner.y), hash_word(corner.z));
    uint32_t bits = mix_bits(word + 1);
    vec3 gradient = xyz((real)(int32_t)bits, (real)(int32_t)(bits << 11),
                        (real)(int32_t)(bits << 22));
    real fade = r_square(r_square(r_max(R(0.6) - dot(offset, offset), 0)));
    return fade * dot(gradient, offset) * R(1.0 / 2147483648.0);
}

/* Ken Perlin's simplex noise, roughly within [-1, 1]. The gradients come from a hash, where the
 * flame programs have a table of their own: the grain is the same, and the pattern is not. */
KERNEL_FUNCTION real simplex_noise(vec3 v)
{
    real skew = (v.x + v.y + v.z) * R(1.0 / 3);
    vec3 first = xyz(r_floor(v.x + skew), r_floor(v.y + skew), r_floor(v.z + skew));
    /* The simplex crosses its cube one axis at a time, the axis of the largest offset first. */
    vec3 in = minus(v, first);
    real xy = in.x >= in.y ? 1 : 0, yz = in.y >= in.z ? 1 : 0, xz = in.x >= in.z ? 1 : 0;
    vec3 second = xyz(xy * xz, (1 - xy) * yz, (1 - xz) * (1 - yz));
    vec3 third = xyz(r_max(xy, xz), r_max(1 - xy, yz), 1 - xz * yz);
    return 32 *
           (simplex_corner(v, first) + simplex_corner(v, plus(first, second)) +
            simplex_corner(v, plus(first, third)) + simplex_corner(v, plus(first, xyz(1, 1, 1))));
}
