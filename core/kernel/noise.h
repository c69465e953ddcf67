/* The noises of JWildfire's weighting fields. They have the hash and the formulas of Jordan Peck's
 * FastNoise, and so its patterns, but for the sites of cellular noise: it has those from a list. */
#pragma once

#include "kernel/random.h"
#include "kernel/vector.h"

typedef enum {
    NOISE_PERLIN,
    NOISE_SIMPLEX,
    NOISE_VALUE,
    NOISE_CUBIC,
    NOISE_CELLULAR,
    NOISE_WHITE
} NoiseKind;

enum { MOST_OCTAVES = 32 };

/* A site of cellular noise is this far from its lattice point. */
#define SITE_OFFSET R(0.45)

/* Each is a factor on a term of a sum, so that no choice needs a branch. */
typedef struct {
    real squares, sizes;                         /* the terms of a distance */
    real value, nearest, second, product, ratio; /* those of cellular noise */
    real plain, folded, constant;                /* what an octave's n counts as: n, |n| and 1 */
} NoiseTerms;

typedef struct {
    real frequency, amplitude;
} Octave;

/* It holds only reals, so that the host can write it in double and narrow it number by number. */
typedef struct {
    real kind, octave_count;
    real seed_high, seed_low; /* 16 bits each */
    NoiseTerms terms;
    Octave octaves[MOST_OCTAVES];
} Noise;

/* A point of the lattice, with each coordinate times a prime of its own. */
typedef struct {
    uint32_t x, y, z;
} LatticePoint;

KERNEL_FUNCTION LatticePoint lattice_moved(LatticePoint from, int32_t x, int32_t y, int32_t z)
{
    LatticePoint to = {from.x + 1619u * (uint32_t)x, from.y + 31337u * (uint32_t)y,
                       from.z + 6971u * (uint32_t)z};
    return to;
}

KERNEL_FUNCTION LatticePoint lattice_at(vec3 whole)
{
    LatticePoint origin = {0, 0, 0};
    return lattice_moved(origin, r_to_int(whole.x), r_to_int(whole.y), r_to_int(whole.z));
}

KERNEL_FUNCTION uint32_t lattice_hash(uint32_t seed, LatticePoint point)
{
    uint32_t key = seed ^ point.x ^ point.y ^ point.z;
    return key * key * key * 60493u;
}

/* From -1 to 1. */
KERNEL_FUNCTION real lattice_value(uint32_t seed, LatticePoint point)
{
    return (real)(int32_t)lattice_hash(seed, point) * R(1 / 2147483648.0);
}

/* The height at `offset` of a slope toward one of a cube's edges, as in Perlin's improved noise. */
KERNEL_FUNCTION real lattice_slope(uint32_t seed, LatticePoint point, vec3 offset)
{
    uint32_t hash = lattice_hash(seed, point);
    int32_t edge = (int32_t)((hash ^ hash >> 13) & 15);
    real one = edge < 8 ? offset.x : offset.y;
    real other = (edge & 13) == 12 ? offset.x : offset.z;
    other = edge < 4 ? offset.y : other;
    return (edge & 1 ? -one : one) + (edge & 2 ? -other : other);
}

KERNEL_FUNCTION vec3 rounded_down(vec3 v)
{
    return xyz(r_floor(v.x), r_floor(v.y), r_floor(v.z));
}

/* The share of a cell's lower (0) or upper (1) side in a blend at t. */
KERNEL_FUNCTION real quintic_share(int32_t side, real t)
{
    real upper = t * t * t * (t * (6 * t - 15) + 10);
    return side ? upper : 1 - upper;
}

/* Perlin's noise or value noise: a blend of the corners of a cell. */
KERNEL_FUNCTION real blended_noise(bool has_slopes, uint32_t seed, vec3 v)
{
    vec3 whole = rounded_down(v), part = minus(v, whole);
    LatticePoint cell = lattice_at(whole);
    real sum = 0;
    FEW_TURNS for (int32_t corner = 0; corner < 8; corner++)
    {
        int32_t x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        LatticePoint point = lattice_moved(cell, x, y, z);
        vec3 offset = minus(part, xyz((real)x, (real)y, (real)z));
        real height = has_slopes ? lattice_slope(seed, point, offset) : lattice_value(seed, point);
        sum += height * quintic_share(x, part.x) *
               (quintic_share(y, part.y) * quintic_share(z, part.z));
    }
    return sum;
}

/* A simplex's corners lie on a path through a skewed cell, along the longest offset first. */
KERNEL_FUNCTION real simplex_noise(uint32_t seed, vec3 v)
{
    const vec3 diagonal = xyz(1, 1, 1);
    vec3 whole = rounded_down(plus(v, scaled(diagonal, (v.x + v.y + v.z) * R(1 / 3.0))));
    vec3 part = plus(minus(v, whole), scaled(diagonal, (whole.x + whole.y + whole.z) * R(1 / 6.0)));
    LatticePoint cell = lattice_at(whole);
    int32_t before_x = (part.y > part.x) + (part.z > part.x);
    int32_t before_y = (part.x >= part.y) + (part.z > part.y), before_z = 3 - before_x - before_y;
    real sum = 0;
    FEW_TURNS for (int32_t corner = 0; corner < 4; corner++)
    {
        int32_t x = before_x < corner, y = before_y < corner, z = before_z < corner;
        vec3 offset = plus(minus(part, xyz((real)x, (real)y, (real)z)),
                           scaled(diagonal, (real)corner * R(1 / 6.0)));
        real nearness = r_max(R(0.6) - dot(offset, offset), 0);
        sum += r_square(r_square(nearness)) *
               lattice_slope(seed, lattice_moved(cell, x, y, z), offset);
    }
    return 32 * sum;
}

/* The share of a knot, from -1 to 2, in a cubic between the knots 0 and 1. */
KERNEL_FUNCTION real cubic_share(int32_t knot, real t)
{
    real bulge = t * (1 - t);
    return (knot < 1 ? 1 - t : t) * (knot & 2 ? -bulge : 1 + bulge);
}

KERNEL_FUNCTION real cubic_noise(uint32_t seed, vec3 v)
{
    vec3 whole = rounded_down(v), part = minus(v, whole);
    LatticePoint cell = lattice_at(whole);
    real sum = 0;
    MANY_TURNS for (int32_t row = 0; row < 16; row++)
    {
        int32_t y = (row & 3) - 1, z = (row >> 2) - 1;
        real along = 0;
        FEW_TURNS for (int32_t x = -1; x <= 2; x++) along +=
            cubic_share(x, part.x) * lattice_value(seed, lattice_moved(cell, x, y, z));
        sum += along * cubic_share(y, part.y) * cubic_share(z, part.z);
    }
    return sum * R(1 / (1.5 * 1.5 * 1.5));
}

KERNEL_FUNCTION vec3 site_offset(uint32_t seed, LatticePoint point)
{
    int32_t bits = (int32_t)(mix_bits(seed ^ point.x ^ point.y ^ point.z) >> 2);
    vec3 way = minus(xyz((real)(bits & 1023), (real)(bits >> 10 & 1023), (real)(bits >> 20)),
                     xyz(R(511.5), R(511.5), R(511.5)));
    return scaled(way, SITE_OFFSET / r_sqrt(dot(way, way)));
}

/* Worley's noise, among the sites of 27 lattice points. */
KERNEL_FUNCTION real cellular_noise(NoiseTerms terms, uint32_t seed, vec3 v)
{
    vec3 whole = xyz(r_round(v.x), r_round(v.y), r_round(v.z)), part = minus(v, whole);
    LatticePoint middle = lattice_at(whole);
    real nearest = 100, second = 100, value = 0;
    MANY_TURNS for (int32_t row = 0; row < 9; row++)
    {
        int32_t y = row % 3 - 1, z = row / 3 - 1;
        FEW_TURNS for (int32_t x = -1; x <= 1; x++)
        {
            LatticePoint point = lattice_moved(middle, x, y, z);
            vec3 way = plus(minus(xyz((real)x, (real)y, (real)z), part), site_offset(seed, point));
            real distance = terms.squares * dot(way, way) +
                            terms.sizes * (r_abs(way.x) + r_abs(way.y) + r_abs(way.z));
            real own_value = lattice_value(0, point);
            value = distance < nearest ? own_value : value;
            second = r_clamp(distance, nearest, second);
            nearest = r_min(distance, nearest);
        }
    }
    return terms.value * value + terms.second * second +
           nearest * (terms.nearest + terms.product * second + terms.ratio / second);
}

KERNEL_FUNCTION int32_t folded_bits(real x)
{
    int32_t bits = (int32_t)float_to_bits((float)x);
    return bits ^ bits >> 16;
}

KERNEL_FUNCTION real white_noise(uint32_t seed, vec3 v)
{
    LatticePoint origin = {0, 0, 0};
    return lattice_value(
        seed, lattice_moved(origin, folded_bits(v.x), folded_bits(v.y), folded_bits(v.z)));
}

KERNEL_FUNCTION uint32_t octave_seed(const Noise *noise, int32_t octave)
{
    uint32_t high = (uint32_t)(int32_t)noise->seed_high, low = (uint32_t)(int32_t)noise->seed_low;
    return (high << 16 | low) + (uint32_t)octave;
}

/* A noise is the sum of these. */
KERNEL_FUNCTION real octave_at(NoiseKind kind, NoiseTerms terms, Octave octave, uint32_t seed,
                               vec3 v)
{
    v = scaled(v, octave.frequency);
    real n = kind == NOISE_PERLIN     ? blended_noise(true, seed, v)
             : kind == NOISE_SIMPLEX  ? simplex_noise(seed, v)
             : kind == NOISE_VALUE    ? blended_noise(false, seed, v)
             : kind == NOISE_CUBIC    ? cubic_noise(seed, v)
             : kind == NOISE_CELLULAR ? cellular_noise(terms, seed, v)
                                      : white_noise(seed, v);
    return octave.amplitude * (terms.plain * n + terms.folded * r_abs(n) + terms.constant);
}

KERNEL_FUNCTION real noise_at(const Noise *noise, vec3 v)
{
    NoiseKind kind = (NoiseKind)(int32_t)noise->kind;
    real sum = 0;
    for (int32_t i = 0; i < (int32_t)noise->octave_count; i++)
        sum += octave_at(kind, noise->terms, noise->octaves[i], octave_seed(noise, i), v);
    return sum;
}
