#include "input/load.h"

#include "base/error.h"
#include "base/integers.h"
#include "input/png_text.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* Appends this many bytes, or as many as the file has left. */
static bool append(FILE *file, Bytes *bytes, size_t count, cuflame_error *error)
{
    while (count > 0 && !feof(file)) {
        if (!bytes_make_room(bytes, error))
            return false;
        size_t wanted = least(count, bytes->capacity - bytes->size);
        bytes->size += fread(bytes->data + bytes->size, 1, wanted, file);
        count -= wanted;
        if (ferror(file))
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
static bool load_png_texts(FILE *file, Bytes *bytes, cuflame_error *error)
{
    for (size_t start = bytes->size; append(file, bytes, PNG_HEAD_SIZE, error);
         start = bytes->size) {
        if (bytes->size < start + PNG_HEAD_SIZE)
            return true;
        const unsigned char *head = (const unsigned char *)bytes->data + start;
        size_t rest = png_head_length(head) + PNG_CHECKSUM_SIZE;
        if (!png_head_is_text(head)) {
            bytes->size = start;
            skip(file, rest);
        } else if (!append(file, bytes, rest, error)) {
            break;
        }
    }
    return false;
}

static bool load_rest(FILE *file, Bytes *bytes, cuflame_error *error)
{
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && status.st_size > (off_t)BYTES_MAX)
        return bytes_fail_too_large(error);
    return append(file, bytes, SIZE_MAX, error);
}

bool load_stream(FILE *file, Bytes *bytes, cuflame_error *error)
{
    *bytes = (Bytes){0};
    if (!append(file, bytes, PNG_SIGNATURE_SIZE, error))
        return false;
    return is_png(bytes->data, bytes->size) ? load_png_texts(file, bytes, error)
                                            : load_rest(file, bytes, error);
}

typedef bool Loader(FILE *file, Bytes *bytes, cuflame_error *error);

static bool load_with(Loader *load, const char *path, Bytes *bytes, cuflame_error *error)
{
    *bytes = (Bytes){0};
    if (strcmp(path, "-") == 0)
        return load(stdin, bytes, error);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fail(error, CUFLAME_IO_FAILED, "cannot be opened: %s", strerror(errno));
    bool loaded = load(file, bytes, error);
    fclose(file);
    return loaded;
}

bool load_file(const char *path, Bytes *bytes, cuflame_error *error)
{
    return load_with(load_stream, path, bytes, error);
}

bool load_whole_file(const char *path, Bytes *bytes, cuflame_error *error)
{
    return load_with(load_rest, path, bytes, error);
}
