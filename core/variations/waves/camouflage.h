/* How far the point moves when each patch of a terraced noise is turned and shifted by its level.
 */
#include "variations/shared/noise.h"
#include "variations/shared/shift_hash.h"

VARIATION(camouflage,
          PARAM(seed, 1000) PARAM(scale, 2) PARAM(noiseType, 0, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(levels, 4, WHOLE, TRUNCATED_BY_JWILDFIRE)
          PARAM(octaves, 5, WHOLE, TRUNCATED_BY_JWILDFIRE, AT_MOST(32)) PARAM(persistence, 0.5)
          PARAM(lacunarity, 2) PARAM(stretch, 1) PARAM(rotation, 0.5) PARAM(displacement, 0.1)
          PARAM(zOffset, 0.1) PARAM(colorize, 1) TABLE TRAIT(READS_Z) TRAIT(COLORS)
          TRAIT(OF_JWILDFIRE))

enum { CAMOUFLAGE_VALUES, CAMOUFLAGE_GRADIENTS, CAMOUFLAGE_CELLS };

PREPARE(camouflage)
{
    p->noiseType = r_clamp(p->noiseType, CAMOUFLAGE_VALUES, CAMOUFLAGE_CELLS);
    p->levels = r_max(p->levels, 1);
    p->octaves = r_max(p->octaves, 1);
}

#ifdef TABULATING
/* The permutation that Ken Perlin published with his improved noise. */
TABULATE(camouflage)
{
    static const unsigned char permutation[256] =
    {151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103,
     30,  69,  142, 8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,
     197, 62,  94,  252, 219, 203, 117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174,
     20,  125, 136, 171, 168, 68,  175, 74,  165, 71,  134, 139, 48,  27,  166, 77,  146, 158, 231,
     83,  111, 229, 122, 60,  211, 133, 230, 220, 105, 92,  41,  55,  46,  245, 40,  244, 102, 143,
     54,  65,  25,  63,  161, 1,   216, 80,  73,  209, 76,  132, 187, 208, 89,  18,  169, 200, 196,
     135, 130, 116, 188, 159, 86,  164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250, 124,
     123, 5,   202, 38,  147, 118, 126, 255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,
     182, 189, 28,  42,  223, 183, 170, 213, 119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101,
     155, 167, 43,  172, 9,   129, 22,  39,  253, 19,  98,  108, 110, 79,  113, 224, 232, 178, 185,
     112, 104, 218, 246, 97,  228, 251, 34,  242, 193, 238, 210, 144, 12,  191, 179, 162, 241, 81,
     51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,  181, 199, 106, 157, 184, 84,  204, 176,
     115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,  222, 114, 67,  29,  24,  72,  243,
     141, 128, 195, 78,  66,  215, 61,  156, 180};
    for (int i = 0; i < 256; i++)
        table_add(table, permutation[i]);
}
#endif

/* In [0, 1]. */
KERNEL_FUNCTION real camouflage_hash(uint32_t i, uint32_t j, uint32_t k)
{
    uint32_t word = i * 374761393u + j * 668265263u + k * 1103515245u;
    return hash_share(fold_signed(fold_signed(word, 13) * 1274126177u, 16));
}

/* Perlin's choice among the twelve directions to the edges of a cube, times `offset`. */
KERNEL_FUNCTION real camouflage_gradient(const float *permutation, uint32_t i, uint32_t j,
                                         uint32_t k, vec3 offset)
{
    uint32_t pick = (uint32_t)permutation[i & 255];
    pick = (uint32_t)permutation[(pick + j) & 255];
    pick = (uint32_t)permutation[(pick + k) & 255] & 15;
    real one = pick < 8 ? offset.x : offset.y;
    real other = pick < 4 ? offset.y : pick == 12 || pick == 14 ? offset.x : offset.z;
    return (pick & 1 ? -one : one) + (pick & 2 ? -other : other);
}

/* For gradients JWildfire mixes up the arguments of the blend, and the pattern depends on that. */
KERNEL_FUNCTION real camouflage_blend(bool gradients, real from, real to, real t)
{
    if (gradients)
        return r_lerp(t * t * t * (10 + t * (6 * t - 15)), from, to);
    return r_lerp(from, to, t * t * (3 - 2 * t));
}

/* A blend of the corners of the cube (i, j, k), at the place `in` it. */
KERNEL_FUNCTION real camouflage_lattice(const float *permutation, bool gradients, uint32_t i,
                                        uint32_t j, uint32_t k, vec3 in)
{
    real corners[8];
    for (uint32_t n = 0; n < 8; n++) {
        uint32_t x = n & 1, y = n >> 1 & 1, z = n >> 2;
        vec3 offset = minus(in, xyz((real)x, (real)y, (real)z));
        corners[n] = gradients ? camouflage_gradient(permutation, i + x, j + y, k + z, offset)
                               : 2 * camouflage_hash(i + x, j + y, k + z) - 1;
    }
    for (uint64_t n = 0; n < 4; n++)
        corners[n] = camouflage_blend(gradients, corners[2 * n], corners[2 * n + 1], in.x);
    for (uint64_t n = 0; n < 2; n++)
        corners[n] = camouflage_blend(gradients, corners[2 * n], corners[2 * n + 1], in.y);
    return camouflage_blend(gradients, corners[0], corners[1], in.z);
}

/* By the distance to the nearest site, of which each cube has one. */
KERNEL_FUNCTION real camouflage_cells(uint32_t i, uint32_t j, uint32_t k, vec3 in)
{
    real least = 3;
    for (int32_t n = 0; n < 27; n++) {
        int32_t x = n % 3 - 1, y = n / 3 % 3 - 1, z = n / 9 - 1;
        uint32_t a = i + (uint32_t)x, b = j + (uint32_t)y, c = k + (uint32_t)z;
        vec3 site = xyz(camouflage_hash(a, b, c), camouflage_hash(b, c, a),
                        camouflage_hash(c, a, b));
        vec3 offset = minus(plus(site, xyz((real)x, (real)y, (real)z)), in);
        least = r_min(dot(offset, offset), least);
    }
    return 2 * r_sqrt(least) - 1;
}

APPLY(camouflage)
{
    real planar_seed = p.noiseType == (int)CAMOUFLAGE_VALUES ? 0 : p.seed;
    vec3 place = scaled(xyz(v.x, p.stretch * v.y, v.z), p.scale);
    real noise = 0, amplitude = 1;
    for (int32_t octave = 0; octave < (int32_t)p.octaves; octave++) {
        vec3 at = plus(place, xyz(planar_seed, planar_seed, p.seed));
        vec3 cube = xyz(r_floor(at.x), r_floor(at.y), r_floor(at.z)), in = minus(at, cube);
        uint32_t i = hash_word(cube.x), j = hash_word(cube.y), k = hash_word(cube.z);
        if (p.noiseType == (int)CAMOUFLAGE_CELLS)
            noise += amplitude * camouflage_cells(i, j, k, in);
        else
            noise += amplitude * camouflage_lattice(TABLE_OF(p, w),
                                                    p.noiseType == (int)CAMOUFLAGE_GRADIENTS, i, j,
                                                    k, in);
        place = scaled(place, p.lacunarity);
        amplitude *= p.persistence;
    }
    real level = r_floor(noise * p.levels) / p.levels;
    if (p.colorize > R(0.5))
        w->color = r_fract(level);
    vec3 shift = scaled(xyz(p.displacement, p.displacement, p.zOffset), level);
    return scaled(plus(minus(turned(v, TAU * p.rotation * level), v), shift), p.weight);
}
