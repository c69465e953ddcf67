/* Arrays, fixed and growing. */
#pragma once

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* NULL for no items, and for want of memory. */
static inline void *array_copy(const void *items, int count, size_t size)
{
    void *copy = items && count > 0 ? malloc((size_t)count * size) : NULL;
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

/* Makes room for one more item, or returns NULL and leaves the array as it was. The capacity is
 * the next power of two, asked for at every call: realloc to the same size costs little. */
static inline void *array_grow(void *items, int count, size_t size)
{
    size_t capacity = 1;
    while (capacity <= (size_t)count)
        capacity *= 2;
    return realloc(items, capacity * size);
}
