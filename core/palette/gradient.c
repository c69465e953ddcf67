/* Reads the gradients of Ultra Fractal and Apophysis. */
#include "base/error.h"
#include "base/text.h"
#include "palette/formats.h"

#include <stdlib.h>

/* A gradient is a ring of 400 places, of which Apophysis makes a palette from the first to the
 * last. */
enum { RING_SIZE = 400 };

/* A stretch of the text. */
typedef struct {
    const char *start, *end;
} Span;

static const char *skip_blanks_and_comments(const char *text)
{
    for (text += strspn(text, BLANKS); *text == ';'; text += strspn(text, BLANKS))
        text += strcspn(text, "\r\n");
    return text;
}

/* Steps over a word such as `index=12` or `title="A {b} c"`. It is empty at the entry's end. */
static Span next_word(const char **text)
{
    Span word = {.start = skip_blanks_and_comments(*text)};
    word.end = word.start + strcspn(word.start, " \t\r\n}\"");
    if (*word.end == '"') {
        word.end += 1 + strcspn(word.end + 1, "\"\r\n");
        word.end += *word.end == '"';
    }
    *text = word.end;
    return word;
}

/* The colour at each place of the ring, as 0xBBGGRR, or -1. */
typedef struct {
    long colors[RING_SIZE];
} Ring;

static bool read_whole(Span word, long *number)
{
    const char *digits = strchr(word.start, '=') + 1;
    char *end = NULL;
    *number = strtol(digits, &end, 10);
    return end == word.end && end != digits;
}

/* Reads up to the closing brace. The opacity has places too, but no colours. */
static bool read_ring(const char **text, Ring *ring, cuflame_error *error)
{
    long place = 0, color = 0;
    for (int i = 0; i < RING_SIZE; i++)
        ring->colors[i] = -1;
    for (Span word = next_word(text); word.end > word.start; word = next_word(text)) {
        bool is_color = after_prefix(word.start, "color=") != NULL;
        if ((is_color || after_prefix(word.start, "index=")) &&
            !read_whole(word, is_color ? &color : &place))
            return fail(error, CUFLAME_BAD_INPUT, "a gradient's %.5s is not a whole number",
                        word.start);
        if (is_color)
            ring->colors[(place % RING_SIZE + RING_SIZE) % RING_SIZE] = color & 0xffffff;
    }
    if (**text != '}')
        return fail(error, CUFLAME_BAD_INPUT, "the file ends within a gradient");
    ++*text;
    return true;
}

static bool add_ring(cuflame_palettes *palettes, Span name, const Ring *ring, cuflame_error *error)
{
    Stop stops[RING_SIZE + 2];
    int count = 0;
    for (int i = 0; i < RING_SIZE; i++) {
        long color = ring->colors[i];
        if (color >= 0)
            stops[++count] =
                (Stop){i / (RING_SIZE - 1.0),
                       {(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16)}};
    }
    if (count == 0)
        return true;
    stops[0] = stops[count];
    stops[0].place -= RING_SIZE / (RING_SIZE - 1.0);
    stops[count + 1] = stops[1];
    stops[count + 1].place += RING_SIZE / (RING_SIZE - 1.0);
    while (name.end > name.start && strchr(BLANKS, name.end[-1]))
        name.end--;
    return palettes_add(palettes, name.start, (size_t)(name.end - name.start), stops, count + 2,
                        error);
}

bool read_gradients(cuflame_palettes *palettes, const char *text, cuflame_error *error)
{
    for (;;) {
        Span name = {.start = skip_blanks_and_comments(text)};
        name.end = strchr(name.start, '{');
        if (!name.end)
            return true;
        text = name.end + 1;
        Ring ring;
        if (!read_ring(&text, &ring, error) || !add_ring(palettes, name, &ring, error))
            return false;
    }
}
