#include "input/png_text.h"

#include <png.h>
#include <string.h>

enum { TYPE_OFFSET = 4, TYPE_SIZE = 4 };

bool is_png(const void *bytes, size_t size)
{
    return size >= PNG_SIGNATURE_SIZE && png_sig_cmp(bytes, 0, PNG_SIGNATURE_SIZE) == 0;
}

size_t png_head_length(const unsigned char *head)
{
    return png_get_uint_32(head);
}

static bool has_type(const unsigned char *head, const char *type)
{
    return memcmp(head + TYPE_OFFSET, type, TYPE_SIZE) == 0;
}

bool png_head_is_text(const unsigned char *head)
{
    return has_type(head, "tEXt") || has_type(head, "zTXt") || has_type(head, "iTXt");
}

static const unsigned char *after_string(const unsigned char *at, const unsigned char *end)
{
    const unsigned char *nul = memchr(at, 0, (size_t)(end - at));
    return nul ? nul + 1 : end;
}

/* `at` is what follows the keyword in the chunk. */
static PngText chunk_text(const unsigned char *head, const unsigned char *at,
                          const unsigned char *end)
{
    if (has_type(head, "tEXt"))
        return (PngText){at, end, false};
    if (has_type(head, "zTXt") && end - at >= 1)
        return (PngText){at + 1, end, true};
    if (has_type(head, "iTXt") && end - at >= 2)
        return (PngText){after_string(after_string(at + 2, end), end), end, at[0] != 0};
    return (PngText){0};
}

PngText png_text_find(const unsigned char *png, size_t size, const char *keyword)
{
    size_t keyword_size = strlen(keyword) + 1;
    PngText text = {0};
    for (size_t at = PNG_SIGNATURE_SIZE; !text.start && at + PNG_HEAD_SIZE <= size;) {
        const unsigned char *head = png + at, *data = head + PNG_HEAD_SIZE;
        size_t length = png_head_length(head);
        if (length > size - at - PNG_HEAD_SIZE)
            break;
        if (length >= keyword_size && memcmp(data, keyword, keyword_size) == 0)
            text = chunk_text(head, data + keyword_size, data + length);
        at += PNG_HEAD_SIZE + length + PNG_CHECKSUM_SIZE;
    }
    return text;
}
