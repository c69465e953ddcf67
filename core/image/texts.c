/* Reads back a text that a writer stored. Only what precedes the pixels is looked at. */
#include "image/encoder.h"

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

/* Steps over `size` bytes. If they begin with the key and the separator, returns the rest. */
static char *read_if_keyed(FILE *file, size_t size, const char *key, const char *separator,
                           size_t separator_size)
{
    char *text = read_text(file, size);
    size_t length = strlen(key), start = length + separator_size;
    if (text && size >= start && memcmp(text, key, length) == 0 &&
        memcmp(text + length, separator, separator_size) == 0)
        return memmove(text, text + start, size - start + 1);
    free(text);
    return NULL;
}

static char *find_in_png(FILE *file, const char *key)
{
    struct {
        uint32_t size;
        char type[4];
    } chunk;
    char *text = NULL;
    /* Four bytes precede each: the rest of the signature, or a checksum. */
    while (!text && skip(file, 4) && read_exactly(file, &chunk, sizeof chunk) &&
           memcmp(chunk.type, "IDAT", sizeof chunk.type) != 0) {
        if (memcmp(chunk.type, "tEXt", sizeof chunk.type) == 0)
            text = read_if_keyed(file, be32toh(chunk.size), key, "", 1);
        else
            skip(file, be32toh(chunk.size));
    }
    return text;
}

static char *find_in_jpeg(FILE *file, const char *key)
{
    enum { FIRST_APPLICATION = 0xffe0, COMMENT = 0xfffe };
    struct {
        uint16_t marker, size; /* which counts itself */
    } segment;
    char *text = NULL;
    fseeko(file, 2, SEEK_SET);
    while (!text && read_exactly(file, &segment, sizeof segment) &&
           be16toh(segment.marker) >= FIRST_APPLICATION && be16toh(segment.size) >= 2) {
        size_t size = be16toh(segment.size) - 2u;
        if (be16toh(segment.marker) == COMMENT)
            text = read_if_keyed(file, size, key, ": ", 2);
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
    skip(file, 4); /* the version */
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
    static const struct {
        const char *signature;
        char *(*find)(FILE *file, const char *key); /* from behind the first four bytes */
    } FORMATS[] = {{PNG_SIGNATURE, find_in_png},
                   {JPEG_SIGNATURE, find_in_jpeg},
                   {EXR_SIGNATURE, find_in_exr},
                   {PPM_SIGNATURE, find_in_attributes}};
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file)
        return NULL;
    char start[4] = "", *text = NULL;
    read_exactly(file, start, sizeof start);
    for (size_t i = 0; !text && i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (memcmp(start, FORMATS[i].signature, strlen(FORMATS[i].signature)) == 0)
            text = FORMATS[i].find(file, key);
    fclose(file);
    return text;
}
