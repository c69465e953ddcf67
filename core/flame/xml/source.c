#include "flame/xml/source.h"

#include "base/array.h"
#include "base/error.h"
#include "base/integers.h"
#include "base/state_magic.h"
#include "flame/xml/file_limits.h"
#include "flame/xml/png_text.h"
#include "flame/xml/scan.h"

#include <errno.h>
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

typedef struct {
    FILE *file;
    Bytes *bytes;
    size_t capacity;
} Loader;

/* Appends this many bytes, or as many as the file has left. */
static bool load(Loader *loader, size_t count, cuflame_error *error)
{
    Bytes *bytes = loader->bytes;
    while (count > 0 && !feof(loader->file)) {
        if (!make_room(bytes, &loader->capacity, error))
            return false;
        size_t wanted = least(count, loader->capacity - bytes->size);
        bytes->size += fread(bytes->data + bytes->size, 1, wanted, loader->file);
        count -= wanted;
        if (ferror(loader->file))
            return fail(error, CUFLAME_IO_FAILED, "cannot be read: %s", strerror(errno));
    }
    return true;
}

/* A pipe cannot seek. */
static void skip(FILE *file, size_t count)
{
    char unwanted[BUFSIZ];
    if (fseeko(file, (off_t)count, SEEK_CUR) == 0)
        return;
    for (size_t got = 1; count > 0 && got > 0; count -= got)
        got = fread(unwanted, 1, least(count, sizeof unwanted), file);
}

/* Keeps only the text chunks, so that a picture of any size stays under the limit. */
static bool load_png_texts(Loader *loader, cuflame_error *error)
{
    Bytes *bytes = loader->bytes;
    for (size_t start = bytes->size; load(loader, PNG_HEAD_SIZE, error); start = bytes->size) {
        if (bytes->size < start + PNG_HEAD_SIZE)
            return true;
        const unsigned char *head = (const unsigned char *)bytes->data + start;
        size_t rest = png_head_length(head) + PNG_CHECKSUM_SIZE;
        if (!png_head_is_text(head)) {
            bytes->size = start;
            skip(loader->file, rest);
        } else if (!load(loader, rest, error)) {
            break;
        }
    }
    return false;
}

static bool load_stream(FILE *file, Bytes *bytes, cuflame_error *error)
{
    Loader loader = {file, bytes, 0};
    if (!load(&loader, PNG_SIGNATURE_SIZE, error))
        return false;
    if (is_png(bytes->data, bytes->size))
        return load_png_texts(&loader, error);
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > (off_t)FILE_MAX_BYTES)
        return fail_too_large(error);
    return load(&loader, SIZE_MAX, error);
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

static void take_plain(const void *bytes, size_t size, Source *source)
{
    source->bytes = bytes;
    source->size = size;
    source->is_state =
        bytes && size >= STATE_MAGIC_SIZE && memcmp(bytes, STATE_MAGIC, STATE_MAGIC_SIZE) == 0;
    source->foreign = foreign_by_signature(bytes, size);
    source->is_picture |= source->foreign && source->foreign->kind == FOREIGN_PICTURE;
}

/* Takes a zlib stream, or gzip members one after another, and keeps what precedes any damage. */
static bool take_compressed(const unsigned char *bytes, size_t size, Source *source,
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
    source->inflated = plain;
    take_plain(plain.data, plain.size, source);
    return status != Z_OK;
}

/* False unless the PNG has such a text, uncompressed and shorter than `size`. */
static bool copy_png_word(PngText text, char *word, size_t size)
{
    size_t length = text.start ? (size_t)(text.end - text.start) : 0;
    if (length == 0 || length >= size || text.is_compressed)
        return false;
    *(char *)mempcpy(word, text.start, length) = '\0';
    return true;
}

static void read_render_options(const unsigned char *png, size_t size, Source *source)
{
    char word[sizeof "18446744073709551615"], *end = NULL;
    if (copy_png_word(png_text_find(png, size, "cuflame_seed"), word, sizeof word)) {
        source->seed = strtoull(word, &end, 10);
        source->has_seed = !*end;
    }
    if (copy_png_word(png_text_find(png, size, "cuflame_precision"), word, sizeof word))
        source->precision = strcmp(word, "double") == 0   ? CUFLAME_PRECISION_DOUBLE
                            : strcmp(word, "single") == 0 ? CUFLAME_PRECISION_SINGLE
                                                          : CUFLAME_PRECISION_AUTO;
}

static bool take_png(const unsigned char *png, size_t size, Source *source, cuflame_error *error)
{
    /* Of cuflame and flam3, of Fractorium, and of Apophysis-j. */
    static const char *const KEYWORDS[] = {"flam3_genome", "ember_genome", "genome"};
    PngText genome = {0};
    for (int i = 0; genome.start == genome.end && i < COUNT_OF(KEYWORDS); i++)
        genome = png_text_find(png, size, KEYWORDS[i]);
    source->is_picture = source->is_png = true;
    read_render_options(png, size, source);
    size_t length = (size_t)(genome.end - genome.start);
    if (genome.is_compressed && length > 0)
        return take_compressed(genome.start, length, source, error);
    take_plain(genome.start, length, source);
    return true;
}

bool source_unpack(const unsigned char *bytes, size_t size, Source *source, cuflame_error *error)
{
    *source = (Source){0};
    if (size > FILE_MAX_BYTES)
        return fail_too_large(error);
    if (is_gzip(bytes, size))
        return take_compressed(bytes, size, source, error);
    if (is_png(bytes, size))
        return take_png(bytes, size, source, error);
    take_plain(bytes, size, source);
    return true;
}

void source_cut_if_binary(Source *source)
{
    enum { HEAD_SIZE = 1 << 16 };
    Decoded head;
    if (source->size <= HEAD_SIZE || !encoding_decode(source->bytes, HEAD_SIZE, &head, NULL))
        return;
    if (head.has_replacements && scan_count_flames(head.text, strlen(head.text)) == 0)
        source->size = HEAD_SIZE;
    free(head.text);
}

bool source_decode(Source *source, cuflame_error *error)
{
    bool decoded = encoding_decode(source->bytes, source->size, &source->decoded, error);
    free(source->inflated.data);
    source->inflated = (Bytes){0};
    source->bytes = NULL;
    return decoded;
}

void source_release(Source *source)
{
    free(source->inflated.data);
    free(source->decoded.text);
}

const Foreign *source_foreign(const Source *source)
{
    return source->foreign ? source->foreign : foreign_by_text(source->decoded.text);
}
