/* A city of blocks, coloured by their heights, that thins out from the origin. It replaces the
 * variations before it, and the weight is ignored. */
#include "variations/shared/noise.h"
#include "variations/shared/stages.h"

VARIATION(randCubes, PARAM(blocksize, 1) PARAM(blockheight, 1) PARAM(spread, 3)
                         PARAM(seed, 1, WHOLE) PARAM(density, 1) TRAIT(ADDS) TRAIT(COLORS))

/* Shifts right, and copies the top bit as a signed number would. */
KERNEL_FUNCTION uint32_t randCubes_shifted(uint32_t word, int bits)
{
    return (uint32_t)((int32_t)word >> bits);
}

/* A hash, in [0, 1]. */
KERNEL_FUNCTION real randCubes_hash(uint32_t word)
{
    word = 9 * (word ^ 61 ^ randCubes_shifted(word, 16));
    word = 0x27d4eb2du * (word ^ randCubes_shifted(word, 4));
    return hash_share(word ^ randCubes_shifted(word, 15));
}

KERNEL_FUNCTION real randCubes_block(Walker *w, real spread)
{
    real distance = spread * r_log(1 - random01(w));
    return r_floor(random_bit(w) ? distance : -distance);
}

APPLY(randCubes)
{
    real column = randCubes_block(w, p.spread);
    real row = randCubes_block(w, p.spread);
    uint32_t i = hash_word(column), j = hash_word(row), seed = hash_word(p.seed);
    real height = randCubes_hash(i * seed) + randCubes_hash(i + j * seed);
    real x = p.blocksize * (p.density * column + random01(w));
    real y = p.blocksize * (p.density * row + random01(w));
    discard_main_sum(w);
    w->color = R(0.5) * height;
    return xyz(x, y, p.blockheight * height * r_powr(random01(w), R(0.125)));
}
