#include "palette/changes.h"

#include "flame/hsv.h"

#include <stdlib.h>
#include <string.h>

const PaletteChanges NO_PALETTE_CHANGES = {.saturation = 1, .brightness = 1};

const PaletteChanges *palette_changes(const Palette *palette)
{
    return palette->origin ? &palette->origin->changes : &NO_PALETTE_CHANGES;
}

static double part_of_a_turn(double turns)
{
    return turns - floor(turns);
}

static Color entry_of(const PaletteOrigin *origin, int index)
{
    index %= origin->count;
    return origin->colors[origin->changes.reverse ? origin->count - 1 - index : index];
}

/* A rotation moves the colours toward the palette's end, and between entries it blends. */
static Color moved_color(const PaletteOrigin *origin, int index)
{
    double back = part_of_a_turn(-origin->changes.rotate) * origin->count;
    int whole = (int)back;
    return color_lerp(entry_of(origin, index + whole), entry_of(origin, index + whole + 1),
                      back - whole);
}

static Color recolored(Color color, const PaletteChanges *changes)
{
    double hue = part_of_a_turn(changes->hue);
    if (hue == 0 && changes->saturation == 1 && changes->brightness == 1)
        return color; /* to the last bit */
    Hsv hsv = hsv_from_color(color);
    hsv.hue += hue;
    hsv.saturation = fmin(hsv.saturation * changes->saturation, fmax(hsv.saturation, 1));
    hsv.value = fmin(hsv.value * changes->brightness, fmax(hsv.value, hsv.alpha));
    return hsv_to_color(hsv);
}

static bool keep_origin(Palette *palette)
{
    size_t size = (size_t)palette->count * sizeof(Color);
    palette->origin = malloc(sizeof *palette->origin + size);
    if (!palette->origin)
        return false;
    palette->origin->count = palette->count;
    memcpy(palette->origin->colors, palette->colors, size);
    return true;
}

bool palette_change(Palette *palette, PaletteChanges changes)
{
    if (!palette->origin && !keep_origin(palette))
        return false;
    palette->origin->changes = changes;
    for (int i = 0; i < palette->count; i++)
        palette->colors[i] = recolored(moved_color(palette->origin, i), &changes);
    return true;
}
