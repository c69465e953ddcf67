#include "utf8.h"

#include "allocation.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_CHARACTER = 4 }; /* bytes */

uint32_t utf8_next(const char **text)
{
    if (!**text)
        return 0;
    int32_t character;
    ptrdiff_t size = utf8proc_iterate((const uint8_t *)*text,
                                      (ptrdiff_t)strnlen(*text, LONGEST_CHARACTER), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : REPLACEMENT_CHARACTER;
}

bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

char *text_cleaned(const char *text, const char *unwanted, char stand_in, size_t max_size)
{
    char *clean = allocated(malloc(strnlen(text, max_size) + 1));
    size_t size = 0;
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool kept = !is_control(character) && character != REPLACEMENT_CHARACTER &&
                    !strchr(unwanted, *start);
        size_t length = kept ? (size_t)(text - start) : 1;
        if (length > max_size - size)
            break;
        memcpy(clean + size, kept ? start : &stand_in, length);
        size += length;
    }
    clean[size] = '\0';
    return clean;
}
