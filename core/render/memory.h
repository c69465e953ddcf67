/* What a render takes of memory, and how much of a picture fits at once. The flame must be valid,
 * and the host keeps `pixel_size` bytes for each pixel of the rows. */
#pragma once

#include "program/device.h"

/* The bins of the picture's first rows. */
static inline Grid grid_of_rows(const Flame *flame, int rows, uint32_t margin)
{
    uint32_t side = (uint32_t)flame->sampling.supersample;
    return (Grid){.width = (uint32_t)flame->camera.width * side + 2 * margin,
                  .height = (uint32_t)rows * side + 2 * margin};
}

/* Fails if so many rows pass the device's limit or all of its memory. What is free just now does
 * not enter: for that, the allocation is the test. */
bool memory_check(const Device *device, const Flame *flame, int rows, size_t pixel_size,
                  cuflame_error *error);

/* The most rows that fit the limit and the free memory. Fails with 0 if not even one does. */
int memory_rows_that_fit(Device *device, const Flame *flame, size_t pixel_size,
                         cuflame_error *error);
