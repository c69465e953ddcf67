#include "palette/palettes.h"

#include "base/array.h"
#include "base/doubles.h"
#include "base/error.h"
#include "flame/flame.h"

#include <math.h>
#include <stdlib.h>

/* 256 entries of 8 bits are what every flame program reads. */
enum { ENTRY_COUNT = 256, NAME_SIZE = 128, MOST_PALETTES = 100000 };

typedef struct {
    char name[NAME_SIZE];
    unsigned char entries[ENTRY_COUNT][3];
} NamedPalette;

struct cuflame_palettes {
    NamedPalette *items;
    int count;
};

cuflame_palettes *palettes_new(cuflame_error *error)
{
    cuflame_palettes *palettes = calloc(1, sizeof *palettes);
    if (!palettes)
        fail_out_of_memory(error);
    return palettes;
}

void cuflame_palettes_free(cuflame_palettes *palettes)
{
    if (palettes)
        free(palettes->items);
    free(palettes);
}

/* Cuts a long name between characters, and puts spaces for control codes. */
static void set_name(NamedPalette *palette, const char *name, size_t length)
{
    if (length >= NAME_SIZE)
        for (length = NAME_SIZE - 1; length > 0 && (name[length] & 0xc0) == 0x80;)
            length--;
    for (size_t i = 0; i < length; i++)
        palette->name[i] = (char)((unsigned char)name[i] < ' ' ? ' ' : name[i]);
    palette->name[length] = '\0';
}

static void set_entries(NamedPalette *palette, const Stop *stops, int count)
{
    const Stop *low = stops, *last = &stops[count - 1];
    for (int i = 0; i < ENTRY_COUNT; i++) {
        double place = i / (ENTRY_COUNT - 1.0);
        while (low < last && low[1].place <= place)
            low++;
        const Stop *high = low < last && place > low->place ? low + 1 : low;
        double share = high == low ? 0 : (place - low->place) / (high->place - low->place);
        for (int c = 0; c < 3; c++)
            palette->entries[i][c] = (unsigned char)lround(lerp(low->rgb[c], high->rgb[c], share));
    }
}

bool palettes_add(cuflame_palettes *palettes, const char *name, size_t name_length,
                  const Stop *stops, int count, cuflame_error *error)
{
    if (palettes->count == MOST_PALETTES)
        return fail(error, CUFLAME_BAD_INPUT, "over the limit of %d palettes", MOST_PALETTES);
    NamedPalette *items = array_grow(palettes->items, palettes->count, sizeof *items);
    if (!items)
        return fail_out_of_memory(error);
    palettes->items = items;
    NamedPalette *palette = &items[palettes->count++];
    set_name(palette, name, name_length);
    set_entries(palette, stops, count);
    return true;
}

int cuflame_palettes_count(const cuflame_palettes *palettes)
{
    return palettes->count;
}

const char *cuflame_palettes_name(const cuflame_palettes *palettes, int index)
{
    return index >= 0 && index < palettes->count ? palettes->items[index].name : NULL;
}

bool cuflame_flame_set_palette(cuflame_flame *flame, const cuflame_palettes *palettes, int index,
                               cuflame_error *error)
{
    if (index < 0 || index >= palettes->count)
        return fail(error, CUFLAME_BAD_INPUT, "there is no palette %d in a set of %d", index,
                    palettes->count);
    if (!palette_resize(&flame->palette, ENTRY_COUNT))
        return fail_out_of_memory(error);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        const unsigned char *rgb = palettes->items[index].entries[i];
        flame->palette.colors[i] = (Color){rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0, 1};
    }
    return true;
}

void cuflame_flame_palette_color(const cuflame_flame *flame, double color, double rgb[3])
{
    Color found = palette_lookup(&flame->palette, color);
    rgb[0] = found.red;
    rgb[1] = found.green;
    rgb[2] = found.blue;
}

void cuflame_flame_trim_palette(cuflame_flame *flame)
{
    if (!flame->palette.ends_on_last && flame->palette.count > 1)
        flame->palette.count--;
}
