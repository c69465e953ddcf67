#include "text.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

uint32_t utf8_next(const char **text)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += *bytes != 0;
    if (*bytes < 0x80)
        return *bytes;
    if (*bytes < 0xc0 || *bytes >= 0xf8)
        return REPLACEMENT_CHARACTER;
    int length = *bytes < 0xe0 ? 2 : *bytes < 0xf0 ? 3 : 4;
    uint32_t character = *bytes & 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character < 0xe000;
    if (character < SMALLEST[length] || character > 0x10ffff || surrogate)
        return REPLACEMENT_CHARACTER;
    *text += length - 1;
    return character;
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

uint64_t text_hash(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325u;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
    return hash;
}

void suggestion_consider(Suggestion *suggestion, const char *word)
{
    suggestion->word = cuflame_nearer_word(suggestion->typed, word, suggestion->word);
}
