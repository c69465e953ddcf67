/* Reads palette files: the gradients of Ultra Fractal and Apophysis, and Fractint's maps. */
#include "base/error.h"
#include "base/text.h"
#include "flame/xml/source.h"
#include "palette/palettes.h"

#include <stdlib.h>
#include <string.h>

/* A gradient is a ring of 400 places, of which Apophysis makes a palette from the first to the
 * last. */
enum { RING_SIZE = 400, MOST_MAP_COLORS = 4096 };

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

/* Entries such as `name { gradient: index=0 color=255 ... }`. */
static bool read_gradients(cuflame_palettes *palettes, const char *text, cuflame_error *error)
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

static bool read_map_color(const char *line, unsigned char rgb[3])
{
    for (int c = 0; c < 3; c++) {
        line += strspn(line, " \t,");
        char *end = NULL;
        long value = *line >= '0' && *line <= '9' ? strtol(line, &end, 10) : -1;
        if (value < 0 || value > 255)
            return false;
        rgb[c] = (unsigned char)value;
        line = end;
    }
    return true;
}

/* A colour a line, such as `255 128 0  any remark`. Lines without a number are remarks too. */
static bool read_map_colors(const char *text, Stop *stops, int *count, cuflame_error *error)
{
    for (int line = 1; *text; line++) {
        text += strspn(text, " \t");
        if (*text == '-' || (*text >= '0' && *text <= '9')) {
            if (*count == MOST_MAP_COLORS)
                return fail(error, CUFLAME_BAD_INPUT, "over the limit of %d colours", *count);
            if (!read_map_color(text, stops[(*count)++].rgb))
                return fail(error, CUFLAME_BAD_INPUT,
                            "line %d: expected red, green and blue, each from 0 to 255", line);
        }
        text += strcspn(text, "\r\n");
        text += text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0';
    }
    return true;
}

static bool read_map(cuflame_palettes *palettes, const char *text, const char *path,
                     cuflame_error *error)
{
    Stop *stops = calloc(MOST_MAP_COLORS, sizeof *stops);
    int count = 0;
    bool ok = stops ? read_map_colors(text, stops, &count, error) : fail_out_of_memory(error);
    for (int i = 1; i < count; i++)
        stops[i].place = i / (count - 1.0);
    const char *name = basename(path), *dot = strrchr(name, '.');
    if (ok && count > 0)
        ok = palettes_add(palettes, name, dot ? (size_t)(dot - name) : strlen(name), stops, count,
                          error);
    free(stops);
    return ok;
}

static bool read_text(cuflame_palettes *palettes, const char *text, const char *path,
                      cuflame_error *error)
{
    bool ok = strcasestr(text, "gradient:") && strchr(text, '{')
                  ? read_gradients(palettes, text, error)
                  : read_map(palettes, text, path, error);
    return ok &&
           (cuflame_palettes_count(palettes) > 0 ||
            fail(error, CUFLAME_BAD_INPUT, "no palette in it: expected .ugr, .gradient or .map"));
}

cuflame_palettes *cuflame_palettes_read(const char *path, cuflame_error *error)
{
    Bytes bytes = {0};
    Source source = {0};
    cuflame_palettes *palettes = NULL;
    if (source_load(path, &bytes, error) &&
        source_decode((const unsigned char *)bytes.data, bytes.size, &source, error))
        palettes = palettes_new(error);
    if (palettes && !read_text(palettes, source.text, path, error)) {
        cuflame_palettes_free(palettes);
        palettes = NULL;
    }
    free(source.text);
    free(bytes.data);
    return palettes;
}
