/* How much a picture has of each colour. The order of its pixels does not matter. */
#pragma once

#include "cuflame.h"

enum { CENSUS_BITS = 5, CENSUS_CELLS = 1 << 3 * CENSUS_BITS };

/* The pixels in one small cube of colours, each weighted by its alpha. */
typedef struct {
    uint64_t weight, sums[3];
} CensusCell;

/* Starts as zeros. */
typedef struct {
    CensusCell cells[CENSUS_CELLS];
} Census;

void census_count(Census *census, const uint8_t rgb[3], uint8_t alpha);

/* Refuses a picture of too many pixels. */
bool census_check_size(uint32_t width, uint32_t height, cuflame_error *error);
