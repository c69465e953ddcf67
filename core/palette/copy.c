/* Gives one flame the colours of another. */
#include "base/error.h"
#include "flame/layers.h"

#include <string.h>

static bool check_layer(const Flame *flame, int layer, cuflame_error *error)
{
    return (layer >= 0 && layer < flame_layer_count(flame)) ||
           fail(error, CUFLAME_BAD_INPUT, "there is no layer %d in a flame of %d", layer,
                flame_layer_count(flame));
}

bool cuflame_flame_copy_palette(Flame *flame, int layer, const Flame *from, int from_layer,
                                cuflame_error *error)
{
    if (!check_layer(flame, layer, error) || !check_layer(from, from_layer, error))
        return false;
    Palette *palette = &flame_layer(flame, layer)->palette;
    const Palette *source = &flame_layer(from, from_layer)->palette;
    if (palette == source)
        return true;
    if (!palette_resize(palette, source->count))
        return fail_out_of_memory(error);
    memcpy(palette->colors, source->colors, (size_t)source->count * sizeof(Color));
    return true;
}
