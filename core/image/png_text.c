/* Reads a text chunk from a PNG. */
#include "base/error.h"
#include "cuflame_picture.h"

#include <png.h>
#include <string.h>

enum { MAX_TEXT_SIZE = 64 << 20, MAX_TEXTS = 64 };

typedef struct {
    const uint8_t *bytes;
    size_t left;
} Source;

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Source *source = png_get_io_ptr(png);
    if (size > source->left)
        png_error(png, "it is cut short");
    memcpy(into, source->bytes, size);
    source->bytes += size;
    source->left -= size;
}

static void on_error(png_structp png, png_const_charp message)
{
    fail(png_get_error_ptr(png), CUFLAME_BAD_INPUT, "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static const char *find_text(png_structp png, png_infop info, const char *key)
{
    png_textp texts;
    int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (strcmp(texts[i].key, key) == 0)
            return texts[i].text;
    return NULL;
}

static char *read_text(png_structp png, png_infop info, const char *key, cuflame_error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return NULL;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(png, MAX_TEXT_SIZE);
    png_set_chunk_cache_max(png, MAX_TEXTS);
    png_read_info(png, info);
    if (!find_text(png, info, key)) {
        /* Some editors move the texts behind the pixels, which this skips unread. */
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT", 1);
        png_read_end(png, info);
    }
    const char *text = find_text(png, info, key);
    char *copy = text ? strdup(text) : NULL;
    if (!text)
        fail(error, CUFLAME_BAD_INPUT, "the PNG has no text called %s", key);
    else if (!copy)
        fail_out_of_memory(error);
    return copy;
}

char *cuflame_png_text(const void *bytes, size_t size, const char *key, cuflame_error *error)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    Source source = {bytes, size};
    char *text = NULL;
    if (info) {
        png_set_read_fn(png, &source, read_bytes);
        text = read_text(png, info, key, error);
    } else {
        fail_out_of_memory(error);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return text;
}
