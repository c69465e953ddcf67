#define REAL_IS_DOUBLE 1
#include "program/paints.h"

#include "base/doubles.h"
#include "kernel/mods.h"
#include "program/needs.h"

/* Another size of palette is spread over JWildfire's. */
static Color entry_of(const Palette *palette, int entry)
{
    return palette->colors[(int64_t)entry * palette->count / PAINT_COUNT];
}

double level_of(double share)
{
    return round(255 * clamp(share, 0, 1));
}

static vec3 levels_of(Color color)
{
    return xyz(level_of(color.red), level_of(color.green), level_of(color.blue));
}

void paints_write(const Palette *palette, uint32_t *paints)
{
    for (int entry = 0; entry < PAINT_COUNT; entry++)
        paints[entry] = palette->count > 0 ? packed_paint(levels_of(entry_of(palette, entry))) : 0;
}

Color paints_lookup(const Palette *palette, double color)
{
    double place = clamp(color * LAST_PLACE, 0, PAINT_COUNT - 1);
    int entry = (int)(palette->linear ? place : place + 0.5);
    Color found = entry_of(palette, entry);
    if (palette->linear && entry < PAINT_COUNT - 1)
        found = color_lerp(found, entry_of(palette, entry + 1), place - entry);
    found.alpha = 1;
    return found;
}

/* A mod lies between the lowest and the highest that an xform pulls it to. */
static double highest_modded(const Flame *flame, vec3 paint)
{
    double ends[2][MOD_COUNT] = {{0}}, highest = 0;
    for (int i = 0; i < flame->xform_count; i++)
        for (int mod = 0; mod < MOD_COUNT; mod++) {
            ends[0][mod] = fmin(ends[0][mod], flame->xforms[i].mods[mod].value);
            ends[1][mod] = fmax(ends[1][mod], flame->xforms[i].mods[mod].value);
        }
    for (int corner = 0; corner < 1 << MOD_HUE; corner++) {
        vec3 modded =
            modded_paint(paint, ends[corner & 1][MOD_GAMMA], ends[corner >> 1 & 1][MOD_CONTRAST],
                         ends[corner >> 2][MOD_SATURATION], 0);
        highest = fmax(highest, fmax(modded.x, fmax(modded.y, modded.z)));
    }
    return highest;
}

double paints_highest_level(const Flame *flame, const Palette *palette, uint32_t needs)
{
    bool paints = flame_traits(flame, needs) & TRAIT_PAINTS;
    double highest = paints || needs & NEEDS_DEPTH_FADE ? 255 : 255 * PALETTE_SHARE;
    if (needs & NEEDS_MODS) {
        for (int entry = 0; entry < PAINT_COUNT; entry++) {
            vec3 paint = scaled(levels_of(entry_of(palette, entry)), PALETTE_SHARE);
            highest = fmax(highest, highest_modded(flame, paint));
        }
        if (paints)
            highest = fmax(highest, highest_modded(flame, xyz(255, 255, 255)));
    }
    return highest * flame->layer_weight;
}
