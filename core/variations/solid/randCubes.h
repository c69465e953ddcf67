/* A city of blocks, coloured by their heights, that thins out from the origin. It replaces the
 * variations before it, and the weight is ignored. */
#include "variations/shared/scatter.h"
#include "variations/shared/shift_hash.h"
#include "variations/shared/stages.h"

VARIATION(randCubes, PARAM(blocksize, 1) PARAM(blockheight, 1) PARAM(spread, 3)
                     PARAM(seed, 1, WHOLE) PARAM(density, 1) TRAIT(ADDS) TRAIT(COLORS))

APPLY(randCubes)
{
    real column = r_floor(random_exponential(w, p.spread));
    real row = r_floor(random_exponential(w, p.spread));
    uint32_t i = hash_word(column), j = hash_word(row), seed = hash_word(p.seed);
    real height = shift_hash(i * seed) + shift_hash(i + j * seed);
    real x = p.blocksize * (p.density * column + random01(w));
    real y = p.blocksize * (p.density * row + random01(w));
    discard_main_sum(w);
    w->color = R(0.5) * height;
    return xyz(x, y, p.blockheight * height * r_powr(random01(w), R(0.125)));
}
