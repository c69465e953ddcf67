#include "flame/xml/hex_colors.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static int digit_value(char digit)
{
    return digit <= '9' ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

static long count_digits(const char *text)
{
    long count = 0;
    for (; *text; text++) {
        if (isxdigit((unsigned char)*text))
            count++;
        else if (!strchr(BLANKS, *text))
            return -1;
    }
    return count;
}

static Color unpack(uint32_t bits, HexLayout layout)
{
    if (layout != HEX_RGBA)
        bits = bits << 8 | 0xff;
    return (Color){(bits >> 24) / 255.0, (bits >> 16 & 0xff) / 255.0, (bits >> 8 & 0xff) / 255.0,
                   (bits & 0xff) / 255.0};
}

/* flam3 can write a space for a byte's leading zero, which leaves a run of digits odd. If no digit
 * is missing, an odd run is only a line that an editor wrapped. */
int hex_colors_parse(const char *text, HexLayout layout, int expected, Color *colors, int capacity)
{
    const int width = layout == HEX_RGB ? 6 : 8;
    long total = count_digits(text), digits = 0;
    if (total < 0)
        return -1;
    bool lacks_zeros = total != (long)expected * width;
    uint32_t bits = 0;
    while (*(text += strspn(text, BLANKS))) {
        size_t run = strcspn(text, BLANKS);
        if (lacks_zeros && run % 2 == 1) {
            bits <<= 4;
            digits++;
        }
        for (; run > 0; run--) {
            bits = bits << 4 | (uint32_t)digit_value(*text++);
            if (++digits % width == 0 && digits / width <= capacity)
                colors[digits / width - 1] = unpack(bits, layout);
        }
    }
    return (int)(digits / width);
}

static bool take_byte(const char **text, uint32_t *bits)
{
    const char *at = *text + strspn(*text, BLANKS);
    if (!*at)
        return false;
    int byte = digit_value(*at++);
    if (isxdigit((unsigned char)*at))
        byte = 16 * byte + digit_value(*at++);
    *bits = *bits << 8 | (uint32_t)byte;
    *text = at;
    return true;
}

bool hex_colors_as_flam3(const char *text, Color *colors, int count)
{
    bool has_changed = false;
    for (int i = 0; i < count; i++, text += strnlen(text, 6)) {
        const char *at = text += strspn(text, BLANKS);
        uint32_t bits = 0;
        for (int channel = 0; channel < 3; channel++)
            if (!take_byte(&at, &bits))
                return has_changed;
        Color color = unpack(bits, HEX_RGB);
        has_changed |= color.red != colors[i].red || color.green != colors[i].green ||
                       color.blue != colors[i].blue;
        colors[i] = color;
    }
    return has_changed;
}
