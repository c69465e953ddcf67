#include "text.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WORD = 32 };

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

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with their neighbours. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, MAX_WORD), columns = strnlen(b, MAX_WORD);
    size_t cost[MAX_WORD + 1][MAX_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void suggestion_consider(Suggestion *suggestion, const char *word)
{
    size_t length = strlen(suggestion->typed);
    size_t distance = edit_distance(suggestion->typed, word);
    bool begins_alike = length >= 3 && strncmp(suggestion->typed, word, length) == 0;
    if (begins_alike)
        distance = smaller(distance, 1);
    if (distance <= (length + 2) / 3 && (!suggestion->word || distance < suggestion->distance)) {
        suggestion->word = word;
        suggestion->distance = distance;
    }
}
