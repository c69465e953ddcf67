#include "flame/xml/source.h"

#include "base/error.h"
#include "flame/xml/encoding.h"
#include "flame/xml/file_limits.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define ZLIB_CONST
#include <zlib.h>

static const unsigned char GZIP_MARK[] = {0x1f, 0x8b};

static bool fail_too_large(cuflame_error *error)
{
    return fail(error, CUFLAME_BAD_INPUT, "the file is over the size limit of %d MiB, unpacked",
                FILE_MAX_MEBIBYTES);
}

/* Grows a full buffer, at most to one byte past the limit: filling that one shows the excess. */
static bool make_room(Bytes *bytes, size_t *capacity, cuflame_error *error)
{
    if (bytes->size < *capacity)
        return true;
    if (bytes->size > FILE_MAX_BYTES)
        return fail_too_large(error);
    size_t wanted = 2 * *capacity + 65536;
    *capacity = wanted > FILE_MAX_BYTES ? FILE_MAX_BYTES + 1 : wanted;
    char *data = realloc(bytes->data, *capacity);
    if (!data)
        return fail_out_of_memory(error);
    bytes->data = data;
    return true;
}

static bool load_stream(FILE *file, Bytes *bytes, cuflame_error *error)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > (off_t)FILE_MAX_BYTES)
        return fail_too_large(error);
    for (size_t capacity = 0; !feof(file);) {
        if (!make_room(bytes, &capacity, error))
            return false;
        bytes->size += fread(bytes->data + bytes->size, 1, capacity - bytes->size, file);
        if (ferror(file))
            return fail(error, CUFLAME_IO_FAILED, "cannot be read: %s", strerror(errno));
    }
    return true;
}

bool source_load(const char *path, Bytes *bytes, cuflame_error *error)
{
    *bytes = (Bytes){0};
    if (strcmp(path, "-") == 0)
        return load_stream(stdin, bytes, error);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fail(error, CUFLAME_IO_FAILED, "cannot be opened: %s", strerror(errno));
    bool loaded = load_stream(file, bytes, error);
    fclose(file);
    return loaded;
}

static bool is_gzip(const unsigned char *bytes, size_t size)
{
    return size >= sizeof GZIP_MARK && memcmp(bytes, GZIP_MARK, sizeof GZIP_MARK) == 0;
}

static bool decode_plain(const void *bytes, size_t size, Source *source, cuflame_error *error)
{
    source->text = encoding_to_utf8(bytes, size, error);
    return source->text != NULL;
}

/* Takes a zlib stream, or gzip members one after another, and keeps what precedes any damage. */
static bool decode_compressed(const unsigned char *bytes, size_t size, Source *source,
                              cuflame_error *error)
{
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK)
        return fail_out_of_memory(error);
    Bytes plain = {0};
    size_t capacity = 0;
    int status = Z_OK;
    while (status == Z_OK && make_room(&plain, &capacity, error)) {
        stream.next_out = (unsigned char *)plain.data + plain.size;
        stream.avail_out = (uInt)(capacity - plain.size);
        status = inflate(&stream, Z_NO_FLUSH);
        plain.size = capacity - stream.avail_out;
        if (status == Z_STREAM_END && is_gzip(stream.next_in, stream.avail_in))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    source->is_damaged = status != Z_STREAM_END;
    bool decoded = status != Z_OK && decode_plain(plain.data, plain.size, source, error);
    free(plain.data);
    return decoded;
}

typedef struct {
    const unsigned char *start, *end; /* NULL if the PNG has no such text */
    bool is_compressed;
} PngText;

static const unsigned char *after_string(const unsigned char *at, const unsigned char *end)
{
    const unsigned char *nul = memchr(at, 0, (size_t)(end - at));
    return nul ? nul + 1 : end;
}

/* `at` is what follows the keyword in a chunk of this type. */
static PngText chunk_text(const unsigned char *type, const unsigned char *at,
                          const unsigned char *end)
{
    if (memcmp(type, "tEXt", 4) == 0)
        return (PngText){at, end, false};
    if (memcmp(type, "zTXt", 4) == 0 && end - at >= 1)
        return (PngText){at + 1, end, true};
    if (memcmp(type, "iTXt", 4) == 0 && end - at >= 2)
        return (PngText){after_string(after_string(at + 2, end), end), end, at[0] != 0};
    return (PngText){0};
}

/* libpng would decode the whole picture to reach a text that is stored after it. */
static PngText find_png_text(const unsigned char *png, size_t size, const char *keyword)
{
    enum { SIGNATURE = 8, HEAD = 8, CHECKSUM = 4 };
    size_t keyword_size = strlen(keyword) + 1;
    PngText text = {0};
    for (size_t at = SIGNATURE; !text.start && at + HEAD <= size;) {
        const unsigned char *data = png + at + HEAD;
        size_t length = png_get_uint_32(png + at);
        if (length > size - at - HEAD)
            break;
        if (length >= keyword_size && memcmp(data, keyword, keyword_size) == 0)
            text = chunk_text(png + at + 4, data + keyword_size, data + length);
        at += HEAD + length + CHECKSUM;
    }
    return text;
}

static void read_seed(PngText text, Source *source)
{
    char digits[sizeof "18446744073709551615"] = "", *end = NULL;
    size_t length = text.start ? (size_t)(text.end - text.start) : 0;
    if (length == 0 || length >= sizeof digits || text.is_compressed)
        return;
    memcpy(digits, text.start, length);
    source->seed = strtoull(digits, &end, 10);
    source->has_seed = end == digits + length;
}

static bool decode_png(const unsigned char *png, size_t size, Source *source, cuflame_error *error)
{
    PngText genome = find_png_text(png, size, "flam3_genome");
    if (!genome.start)
        return fail(
            error, CUFLAME_BAD_INPUT,
            "no flame in this PNG: it has no flam3_genome text, as cuflame and flam3 write");
    source->is_picture = true;
    read_seed(find_png_text(png, size, "cuflame_seed"), source);
    size_t length = (size_t)(genome.end - genome.start);
    return genome.is_compressed ? decode_compressed(genome.start, length, source, error)
                                : decode_plain(genome.start, length, source, error);
}

bool source_decode(const unsigned char *bytes, size_t size, Source *source, cuflame_error *error)
{
    *source = (Source){0};
    if (size > FILE_MAX_BYTES)
        return fail_too_large(error);
    if (is_gzip(bytes, size))
        return decode_compressed(bytes, size, source, error);
    if (size >= 8 && png_sig_cmp(bytes, 0, 8) == 0)
        return decode_png(bytes, size, source, error);
    return decode_plain(bytes, size, source, error);
}
