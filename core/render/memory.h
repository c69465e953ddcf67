/* What a render takes of memory, and how much of a picture fits at once. The flame must be valid,
 * and the host keeps `pixel_size` bytes for each pixel of the rows. */
#pragma once

#include "device/device.h"

/* Fails if so many rows pass the device's limit or all of its memory. What is free just now does
 * not enter: for that, the allocation is the test. */
bool memory_check(const Device *device, const Flame *flame, int rows, size_t pixel_size,
                  cuflame_error *error);

/* The most rows that fit the limit and the free memory. Fails with 0 if not even one does. */
int memory_rows_that_fit(Device *device, const Flame *flame, size_t pixel_size,
                         cuflame_error *error);

/* Whether the whole picture is small enough to be tried without asking what is free. */
bool memory_is_modest(const Device *device, const Flame *flame, size_t pixel_size);
