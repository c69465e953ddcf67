#include "input/bytes.h"

#include "base/error.h"

#include <stdlib.h>

bool bytes_make_room(Bytes *bytes, cuflame_error *error)
{
    if (bytes->size < bytes->capacity)
        return true;
    if (bytes->size > BYTES_MAX)
        return bytes_fail_too_large(error);
    size_t wanted = 2 * bytes->capacity + 65536;
    size_t capacity = wanted > BYTES_MAX ? BYTES_MAX + 1 : wanted;
    char *data = realloc(bytes->data, capacity);
    if (!data)
        return fail_out_of_memory(error);
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

bool bytes_fail_too_large(cuflame_error *error)
{
    return fail(error, CUFLAME_BAD_INPUT, "the file is over the size limit of %d MiB, unpacked",
                BYTES_MAX_MEBIBYTES);
}
