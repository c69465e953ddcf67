/* Reads a palette in any of its forms. */
#include "flame/xml/reading.h"

#include "base/doubles.h"
#include "flame/hsv.h"
#include "flame/xml/hex_colors.h"

#include <stdlib.h>

/* An entry that the file has not given. */
static const Color GAP = {.alpha = (double)NAN};

static bool is_gap(Color color)
{
    return isnan(color.alpha);
}

/* Makes the palette at least this long, with gaps. */
static bool lengthen(Reading *reading, int count, int line)
{
    Palette *palette = &reading->flame->palette;
    if (count > FILE_MAX_COLORS)
        return report_error(reading->report, line, "the palette is over the limit of %d colours",
                            FILE_MAX_COLORS);
    if (count > reading->palette_capacity) {
        int capacity = count > 2 * palette->count ? count : 2 * palette->count;
        Color *colors = realloc(palette->colors, (size_t)capacity * sizeof *colors);
        if (!colors)
            return report_out_of_memory(reading->report);
        palette->colors = colors;
        reading->palette_capacity = capacity;
    }
    while (palette->count < count)
        palette->colors[palette->count++] = GAP;
    return true;
}

/* Forgets any earlier palette, and returns the new one's entries. */
static Color *restart(Reading *reading, int count, int line)
{
    reading->flame->palette.count = 0;
    return lengthen(reading, count, line) ? reading->flame->palette.colors : NULL;
}

/* Blends across each gap, from the last entry round to the first as well. False if all is gap. */
static bool fill_gaps(Palette *palette)
{
    int count = palette->count, first = 0;
    while (first < count && is_gap(palette->colors[first]))
        first++;
    for (int from = first, to = first + 1; first < count && to <= first + count; to++) {
        Color end = palette->colors[to % count];
        if (is_gap(end))
            continue;
        for (int i = from + 1; i < to; i++)
            palette->colors[i % count] =
                color_lerp(palette->colors[from % count], end, (double)(i - from) / (to - from));
        from = to;
    }
    return first < count;
}

/* flam3 premultiplies these by their alpha, though not the hexadecimal ones. */
static void read_entry(Reading *reading, Element *element)
{
    int index = -1;
    double levels[4] = {0, 0, 0, 255};
    element_whole(element, "index", &index);
    element_numbers(element, "rgb", levels, 3);
    element_numbers(element, "rgba", levels, 4);
    element_number(element, "a", &levels[3]);
    double alpha = levels[3] / 255;
    if (index < 0)
        report_error(reading->report, element->line, "a colour needs an index of 0 or more");
    else if (lengthen(reading, index + (index <= FILE_MAX_COLORS), element->line))
        reading->flame->palette.colors[index] = (Color){
            levels[0] / 255 * alpha, levels[1] / 255 * alpha, levels[2] / 255 * alpha, alpha};
}

static void read_hex(Reading *reading, Element *element, const char *text, HexLayout layout)
{
    int expected = 0;
    element_whole(element, "count", &expected);
    int count = hex_colors_parse(text, layout, expected, NULL, 0);
    if (count < 0)
        report_error(reading->report, element->line, "the palette is not all hexadecimal digits");
    Color *colors = count > 0 ? restart(reading, count, element->line) : NULL;
    if (!colors)
        return;
    hex_colors_parse(text, layout, expected, colors, count);
    if (expected != 0 && count != expected)
        report_warning(reading->report, element->line,
                       "the palette has %d colours, though its count says %d", count, expected);
    else if (layout == HEX_RGB && reading->dialect->misreads_hex && !reading->reader->is_picture &&
             hex_colors_as_flam3(text, colors, count))
        report_warning(reading->report, element->line,
                       "the palette has spaces for zeros: using the colours that flam3 shows");
}

static void read_data(Reading *reading, Element *element)
{
    const Attribute *data = element_take(element, "data");
    read_hex(reading, element, data ? data->value : "", HEX_PADDED_RGB);
}

static bool get_numbered(Reading *reading, int line, int number, double turns, Color *colors)
{
    PaletteLibrary *library = &reading->reader->library;
    if (reading->reader->depth > 0)
        return report_error(reading->report, line,
                            "palette %d is in a file, and a subflame must hold its own colours",
                            number);
    if (!palette_library_open(library))
        return report_error(reading->report, line,
                            "palette %d is one of flam3's, and %s cannot be read: install the "
                            "package flam3-palette, or set flam3_palettes to a flam3-palettes.xml",
                            number, palette_library_path());
    if (palette_library_get(library, number, turns, colors))
        return true;
    report_warning(reading->report, line, "flam3 has no palette %d", number);
    return false;
}

static Color mix_by_hue(Color from, Color to, double share)
{
    Hsv a = hsv_from_color(from), b = hsv_from_color(to);
    return hsv_to_color((Hsv){a.hue + share * remainder(b.hue - a.hue, 1),
                              lerp(a.saturation, b.saturation, share),
                              lerp(a.value, b.value, share), 1});
}

/* The frames of old sheep blend two numbered palettes. */
static void read_blend(Reading *reading, Element *element)
{
    static const char *const NAMES[2][2] = {{"index0", "hue0"}, {"index1", "hue1"}};
    Color ends[2][LIBRARY_COLORS];
    for (int end = 0; end < 2; end++) {
        int number = -1;
        double turns = 0;
        element_whole(element, NAMES[end][0], &number);
        element_number(element, NAMES[end][1], &turns);
        if (!get_numbered(reading, element->line, number, turns, ends[end]))
            return;
    }
    double share = 0.5;
    element_number(element, "blend", &share);
    Color *colors = restart(reading, LIBRARY_COLORS, element->line);
    for (int i = 0; colors && i < LIBRARY_COLORS; i++)
        colors[i] = mix_by_hue(ends[0][i], ends[1][i], share);
}

static void read_text_or_blend(Reading *reading, Element *element)
{
    static const char *const FORMATS[] = {[HEX_RGB] = "RGB", [HEX_RGBA] = "RGBA", NULL};
    if (element_find_starting(element, "index")) {
        read_blend(reading, element);
        return;
    }
    bool has_alpha = element_word(element, "format", FORMATS) == HEX_RGBA;
    char *text = (char *)xmlNodeGetContent(element->node);
    if (text)
        read_hex(reading, element, text, has_alpha ? HEX_RGBA : HEX_RGB);
    else
        report_out_of_memory(reading->report);
    xmlFree(text);
}

/* flam3 lets the number overrule colours that are given too. Those serve if its file is missing. */
static void read_numbered(Reading *reading, Element *element)
{
    int number = -1;
    double turns = 0;
    element_whole(element, "palette", &number);
    element_number(element, "hue", &turns);
    if (number < 0 ||
        (reading->flame->palette.count > 0 &&
         !(reading->dialect->pads_palette && palette_library_open(&reading->reader->library))))
        return;
    Color numbered[LIBRARY_COLORS];
    if (!get_numbered(reading, reading->line, number, turns, numbered))
        return;
    Color *colors = restart(reading, LIBRARY_COLORS, reading->line);
    for (int i = 0; colors && i < LIBRARY_COLORS; i++)
        colors[i] = numbered[i];
}

/* From deep blue through magenta and orange to pale yellow: bright enough everywhere to show. */
static void use_fallback(Reading *reading)
{
    report_warning(reading->report, reading->line, "no palette: using a built-in one");
    Color *colors = restart(reading, LIBRARY_COLORS, reading->line);
    for (int i = 0; colors && i < LIBRARY_COLORS; i++) {
        double place = i / (LIBRARY_COLORS - 1.0);
        colors[i] = hsv_to_color((Hsv){lerp(0.62, 1.15, place), 0.85 - 0.5 * pow(place, 4),
                                       lerp(0.7, 1, sqrt(place)), 1});
    }
}

static void complete(Reading *reading, Element *element)
{
    read_numbered(reading, element);
    if (reading->dialect->pads_palette)
        lengthen(reading, LIBRARY_COLORS, reading->line);
    if (!fill_gaps(&reading->flame->palette))
        use_fallback(reading);
}

/* The faults of a palette that the caller replaces go unheard. */
static void read_part(void (*read)(Reading *, Element *), Reading *reading, Element *element)
{
    Report *heard = reading->report, unheard = {0};
    if (reading->reader->replaced & CUFLAME_REPLACE_PALETTE)
        reading->report = element->report = &unheard;
    read(reading, element);
    reading->report = element->report = heard;
    if (unheard.out_of_memory)
        report_out_of_memory(heard);
    report_release(&unheard);
}

void read_color(Reading *reading, Element *element)
{
    read_part(read_entry, reading, element);
}

void read_colors(Reading *reading, Element *element)
{
    read_part(read_data, reading, element);
}

void read_palette(Reading *reading, Element *element)
{
    read_part(read_text_or_blend, reading, element);
}

void read_palette_end(Reading *reading, Element *element)
{
    read_part(complete, reading, element);
}
