#include "flame/xml/hex_colors.h"

#include <ctype.h>
#include <string.h>

#define WHITE " \t\r\n"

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
        else if (!strchr(WHITE, *text))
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
    while (*(text += strspn(text, WHITE))) {
        size_t run = strcspn(text, WHITE);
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
