/* Reads back a text that a writer stored. The pixels are not read. */
#include "image/encoder.h"
#include "input/foreign.h"
#include "input/load.h"
#include "input/png_text.h"

#include <endian.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>

enum { LONGEST_TEXT = 64 << 20, LONGEST_ATTRIBUTE = 4096, EXR_NAME_SIZE = 256 };

static bool read_exactly(FILE *file, void *bytes, size_t size)
{
    return size == 0 || fread(bytes, size, 1, file) == 1;
}

static bool skip(FILE *file, uint64_t size)
{
    return fseeko(file, (off_t)size, SEEK_CUR) == 0;
}

static char *read_text(FILE *file, size_t size)
{
    char *text = size <= LONGEST_TEXT ? calloc(size + 1, 1) : NULL;
    if (text && read_exactly(file, text, size))
        return text;
    free(text);
    return NULL;
}

static char *find_in_png(FILE *file, const char *key)
{
    Bytes chunks;
    PngText text = {0};
    if (load_stream(file, &chunks, NULL) && is_png(chunks.data, chunks.size))
        text = png_text_find((const unsigned char *)chunks.data, chunks.size, key);
    char *copy = text.start && !text.is_compressed
                     ? strndup((const char *)text.start, (size_t)(text.end - text.start))
                     : NULL;
    free(chunks.data);
    return copy;
}

/* Steps over `size` bytes. If they begin with the key and ": ", returns the rest. */
static char *read_if_keyed(FILE *file, size_t size, const char *key)
{
    char *text = read_text(file, size);
    size_t length = strlen(key), start = length + strlen(": ");
    if (text && size >= start && memcmp(text, key, length) == 0 &&
        memcmp(text + length, ": ", start - length) == 0)
        return memmove(text, text + start, size - start + 1);
    free(text);
    return NULL;
}

static char *find_in_jpeg(FILE *file, const char *key)
{
    enum { FIRST_APPLICATION = 0xffe0, COMMENT = 0xfffe };
    struct {
        uint16_t marker, size; /* which counts itself */
    } segment;
    char *text = NULL;
    skip(file, 2); /* the start of the image */
    while (!text && read_exactly(file, &segment, sizeof segment) &&
           be16toh(segment.marker) >= FIRST_APPLICATION && be16toh(segment.size) >= 2) {
        size_t size = be16toh(segment.size) - 2u;
        if (be16toh(segment.marker) == COMMENT)
            text = read_if_keyed(file, size, key);
        else
            skip(file, size);
    }
    return text;
}

/* False for an empty name, which ends the header. */
static bool read_exr_name(FILE *file, char name[EXR_NAME_SIZE])
{
    for (int i = 0; i < EXR_NAME_SIZE && read_exactly(file, &name[i], 1); i++)
        if (name[i] == '\0')
            return i > 0;
    return false;
}

static char *find_in_exr(FILE *file, const char *key)
{
    char name[EXR_NAME_SIZE], type[EXR_NAME_SIZE];
    uint32_t size;
    skip(file, 8); /* the signature and the version */
    while (read_exr_name(file, name) && read_exr_name(file, type) &&
           read_exactly(file, &size, sizeof size)) {
        if (strcmp(name, key) == 0 && strcmp(type, "string") == 0)
            return read_text(file, le32toh(size));
        skip(file, le32toh(size));
    }
    return NULL;
}

static char *find_in_attributes(FILE *file, const char *key)
{
    char name[ATTRIBUTE_NAME_SIZE], value[LONGEST_ATTRIBUTE];
    snprintf(name, sizeof name, ATTRIBUTE_PREFIX "%s", key);
    ssize_t size = fgetxattr(fileno(file), name, value, sizeof value);
    return size < 0 ? NULL : strndup(value, (size_t)size);
}

char *cuflame_picture_text(const char *path, const char *key)
{
    /* Each begins at the file's start. */
    static char *(*const FINDERS[])(FILE * file,
                                    const char *key) = {[CUFLAME_FILE_PNG] = find_in_png,
                                                        [CUFLAME_FILE_JPEG] = find_in_jpeg,
                                                        [CUFLAME_FILE_EXR] = find_in_exr,
                                                        [CUFLAME_FILE_PPM] = find_in_attributes};
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file)
        return NULL;
    const Foreign *foreign = foreign_of_file(file);
    char *text = foreign && foreign->written_as && fseeko(file, 0, SEEK_SET) == 0
                     ? FINDERS[foreign->written_as](file, key)
                     : NULL;
    fclose(file);
    return text;
}
