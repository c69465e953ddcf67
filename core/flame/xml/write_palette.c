/* Writes a palette so that every program reads it as nearly as it can. */
#include "flame/xml/writing.h"

#include "base/doubles.h"
#include "flame/xml/field_text.h"

#include <math.h>

enum { COLORS_A_LINE = 8, USUAL_COLORS = 256 };

static bool is_byte(double level)
{
    return level >= 0 && level <= 1 && round(level * 255) / 255 == level;
}

static void write_hex_palette(FILE *out, const Palette *palette, bool has_alpha)
{
    fprintf(out, "  <palette count=\"%d\" format=\"RGB%s\">", palette->count, has_alpha ? "A" : "");
    for (int i = 0; i < palette->count; i++) {
        const Color *color = &palette->colors[i];
        fprintf(out, "%s%02lX%02lX%02lX", i % COLORS_A_LINE ? "" : "\n    ",
                lround(color->red * 255), lround(color->green * 255), lround(color->blue * 255));
        if (has_alpha)
            fprintf(out, "%02lX", lround(color->alpha * 255));
    }
    fputs("\n  </palette>\n", out);
}

/* Readers multiply these by their alpha, so it cannot be quite zero. */
static void write_color(FILE *out, const char *tag, int index, Color color)
{
    double alpha = fmax(color.alpha, 0x1p-60);
    const double levels[] = {color.red / alpha * 255, color.green / alpha * 255,
                             color.blue / alpha * 255, alpha * 255};
    fprintf(out, "  <%s index=\"%d\"", tag, index);
    write_numbers(out, alpha == 1 ? "rgb" : "rgba", levels, alpha == 1 ? 3 : 4);
    fputs("/>\n", out);
}

/* 256 colours in hex are the one form that every program reads rightly. */
static void write_nearest_palette(FILE *out, const Palette *palette)
{
    Color colors[USUAL_COLORS];
    for (int i = 0; i < USUAL_COLORS; i++) {
        Color color = palette->count == USUAL_COLORS
                          ? palette->colors[i]
                          : palette_lookup(palette, (i + 0.5) / USUAL_COLORS);
        colors[i] =
            (Color){clamp(color.red, 0, 1), clamp(color.green, 0, 1), clamp(color.blue, 0, 1), 1};
    }
    write_hex_palette(out, &(Palette){.colors = colors, .count = USUAL_COLORS}, false);
}

/* What hex cannot hold follows it: for all readers if there are 256 colours, and else for ours. */
void write_palette(FILE *out, const Palette *palette)
{
    bool is_usual = palette->count == USUAL_COLORS, is_bytes = true, has_alpha = false;
    for (int i = 0; i < palette->count; i++) {
        const Color *color = &palette->colors[i];
        is_bytes = is_bytes && is_byte(color->red) && is_byte(color->green) &&
                   is_byte(color->blue) && is_byte(color->alpha);
        has_alpha = has_alpha || color->alpha != 1;
    }
    if (is_usual && is_bytes) {
        write_hex_palette(out, palette, has_alpha);
        return;
    }
    write_nearest_palette(out, palette);
    for (int i = 0; i < palette->count; i++)
        write_color(out, is_usual ? "color" : "full_color", i, palette->colors[i]);
}
