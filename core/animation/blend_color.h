/* Blends the palettes and the tone curves of keys. Both fail only for want of memory. */
#pragma once

#include "animation/mix.h"
#include "flame/flame.h"

/* Gives `blend` as many colours as the longest palette has, in the way that the first key asks. */
bool blend_palettes(Palette *blend, Flame *const *keys, const Mix *mix);

/* Gives curves to a flame that has none, if a key has. */
bool blend_curves(Flame *blend, Flame *const *keys, const Mix *mix);

static inline bool color_equal(Color a, Color b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}
