#include "font.h"

#include "font_glyphs.h"
#include "utf8.h"

#include <limits.h>
#include <string.h>

enum { GLYPH_STRIDE = 6, TOP_GAP = 1, ELLIPSIS_LENGTH = 3 };

static uint32_t nearest_ascii(uint32_t character)
{
    static const char FROM_C0[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
                                  "aaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                  "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
                                  "GgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                  "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSs"
                                  "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const char FROM_2010[] = "------|_'','\"\"\"\""; /* dashes and quotes */
    if (character - 0xc0 < sizeof FROM_C0 - 1)
        return (uint32_t)FROM_C0[character - 0xc0];
    if (character - 0x2010 < sizeof FROM_2010 - 1)
        return (uint32_t)FROM_2010[character - 0x2010];
    return is_control(character) || character == 0xa0 ? ' ' : character;
}

static void draw_dot(cuflame_image *image, int left, int top, TextStyle style)
{
    const uint8_t color[] = {(uint8_t)(style.rgb >> 16), (uint8_t)(style.rgb >> 8),
                             (uint8_t)style.rgb, UINT8_MAX};
    size_t pixel_size = image->format == CUFLAME_RGBA8 ? 4 : 3;
    for (int y = top < 0 ? 0 : top; y < top + style.scale && y < image->height; y++) {
        uint8_t *row = (uint8_t *)image->pixels + (size_t)y * (size_t)image->width * pixel_size;
        for (int x = left < 0 ? 0 : left; x < left + style.scale && x < image->width; x++)
            memcpy(row + (size_t)x * pixel_size, color, pixel_size);
    }
}

static void draw_character(cuflame_image *image, int x, int y, uint32_t character, TextStyle style)
{
    character = nearest_ascii(character);
    const char *glyph = character <= '~' ? GLYPHS[character] : MISSING_GLYPH;
    for (int i = 0; glyph[i]; i++)
        if (glyph[i] == '#')
            draw_dot(image, x + i % GLYPH_STRIDE * style.scale,
                     y + (i / GLYPH_STRIDE + TOP_GAP) * style.scale, style);
}

int font_measure(const char *text, TextStyle style)
{
    int cell = FONT_WIDTH * style.scale, room = style.max_width ? style.max_width : INT_MAX / 2;
    int width = 0;
    while (width + cell <= room && utf8_next(&text))
        width += cell;
    return width;
}

int font_draw(cuflame_image *image, int x, int y, const char *text, TextStyle style)
{
    int cell = FONT_WIDTH * style.scale, width = font_measure(text, style);
    bool is_cut = width < font_measure(text, (TextStyle){.scale = style.scale});
    for (int offset = 0; offset < width; offset += cell) {
        bool is_dot = is_cut && offset >= width - ELLIPSIS_LENGTH * cell;
        draw_character(image, x + offset, y, is_dot ? '.' : utf8_next(&text), style);
    }
    return width;
}
