#include "input/gzip.h"

#include "base/error.h"

#define ZLIB_CONST
#include <zlib.h>

bool is_gzip(const unsigned char *bytes, size_t size)
{
    return size >= 2 && bytes[0] == 0x1f && bytes[1] == 0x8b;
}

bool gzip_inflate(const unsigned char *bytes, size_t size, Bytes *plain, bool *is_damaged,
                  cuflame_error *error)
{
    enum { EITHER_HEADER = 32 };
    *plain = (Bytes){0};
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return fail_out_of_memory(error);
    int status = Z_OK;
    while (status == Z_OK && bytes_make_room(plain, error)) {
        stream.next_out = (unsigned char *)plain->data + plain->size;
        stream.avail_out = (uInt)(plain->capacity - plain->size);
        status = inflate(&stream, Z_NO_FLUSH);
        plain->size = plain->capacity - stream.avail_out;
        if (status == Z_STREAM_END && is_gzip(stream.next_in, stream.avail_in))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    *is_damaged = status != Z_STREAM_END;
    return status != Z_OK;
}
