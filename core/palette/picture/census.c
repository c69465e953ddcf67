#include "palette/picture/census.h"

#include "base/error.h"

/* Phones take 200. docs/palettes.md states it. */
enum { MOST_MEGAPIXELS = 250 };

void census_count(Census *census, const uint8_t rgb[3], uint8_t alpha)
{
    size_t place = 0;
    for (int c = 0; c < 3; c++)
        place = place << CENSUS_BITS | (size_t)(rgb[c] >> (8 - CENSUS_BITS));
    CensusCell *cell = &census->cells[place];
    cell->weight += alpha;
    for (int c = 0; c < 3; c++)
        cell->sums[c] += (uint64_t)alpha * rgb[c];
}

bool census_check_size(uint32_t width, uint32_t height, cuflame_error *error)
{
    return (double)width * height <= MOST_MEGAPIXELS * 1e6 ||
           fail(error, CUFLAME_BAD_INPUT, "%ux%u is over the limit of %d million pixels", width,
                height, MOST_MEGAPIXELS);
}
