#include "palette/palettes.h"

#include "base/array.h"
#include "base/doubles.h"
#include "base/error.h"

#include <math.h>
#include <stdlib.h>

enum { NAME_SIZE = 128 };

typedef struct {
    char name[NAME_SIZE];
    unsigned char entries[PALETTE_ENTRIES][3];
    const char *why_missing; /* NULL unless it is a gap */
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
    for (int i = 0; i < PALETTE_ENTRIES; i++) {
        double place = i / (PALETTE_ENTRIES - 1.0);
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
    palette->why_missing = NULL;
    return true;
}

bool palettes_add_file(cuflame_palettes *palettes, const char *path, const Stop *stops, int count,
                       cuflame_error *error)
{
    const char *name = basename(path), *dot = strrchr(name, '.');
    return palettes_add(palettes, name, dot ? (size_t)(dot - name) : strlen(name), stops, count,
                        error);
}

static unsigned char level_of(double share)
{
    return (unsigned char)lround(255 * clamp(share, 0, 1));
}

bool palettes_add_copy(cuflame_palettes *palettes, const char *name, const Palette *palette,
                       cuflame_error *error)
{
    Stop stops[PALETTE_ENTRIES];
    for (int i = 0; i < PALETTE_ENTRIES; i++) {
        Color color = palette->count == PALETTE_ENTRIES
                          ? palette->colors[i]
                          : palette_lookup(palette, (i + 0.5) / PALETTE_ENTRIES);
        stops[i] = (Stop){i / (PALETTE_ENTRIES - 1.0),
                          {level_of(color.red), level_of(color.green), level_of(color.blue)}};
    }
    return palettes_add(palettes, name, strlen(name), stops, PALETTE_ENTRIES, error);
}

bool palettes_add_gap(cuflame_palettes *palettes, const char *name, const char *reason,
                      cuflame_error *error)
{
    if (!palettes_add(palettes, name, strlen(name), &(Stop){0}, 1, error))
        return false;
    palettes->items[palettes->count - 1].why_missing = reason;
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

static bool check_index(const cuflame_palettes *palettes, int index, cuflame_error *error)
{
    if (index < 0 || index >= palettes->count)
        return fail(error, CUFLAME_BAD_INPUT, "there is no palette %d in a set of %d", index,
                    palettes->count);
    const char *reason = palettes->items[index].why_missing;
    return !reason || fail(error, CUFLAME_BAD_INPUT, "palette %d is missing: %s", index, reason);
}

bool cuflame_palettes_sample(const cuflame_palettes *palettes, int index, double (*rgb)[3],
                             int count, cuflame_error *error)
{
    if (!check_index(palettes, index, error))
        return false;
    if (count < 0)
        return fail(error, CUFLAME_BAD_INPUT, "%d is no count of colours", count);
    const NamedPalette *palette = &palettes->items[index];
    for (int i = 0; i < count; i++) {
        double place = (PALETTE_ENTRIES - 1.0) * i / fmax(count - 1, 1);
        int low = (int)place, high = (int)ceil(place);
        for (int c = 0; c < 3; c++)
            rgb[i][c] =
                lerp(palette->entries[low][c], palette->entries[high][c], place - low) / 255;
    }
    return true;
}

bool cuflame_flame_set_palette(cuflame_flame *flame, const cuflame_palettes *palettes, int index,
                               cuflame_error *error)
{
    if (!check_index(palettes, index, error))
        return false;
    if (!palette_resize(&flame->palette, PALETTE_ENTRIES))
        return fail_out_of_memory(error);
    for (int i = 0; i < PALETTE_ENTRIES; i++) {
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
