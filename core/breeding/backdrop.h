/* Light on a dark ground, or ink on paper: the background, and the colours that show on it. */
#pragma once

#include "breeding/random_choice.h"
#include "flame/flame.h"

bool lies_on_paper(const Flame *flame);

/* Whether it is dark on the whole, and has no colour so light that it is lost on paper. */
bool palette_is_ink(const Palette *palette);

/* Gives the flame one of the built-in palettes that suit the backdrop. */
bool take_suitable_palette(Flame *flame, const cuflame_palettes *builtin, bool on_paper,
                           Random *random, cuflame_error *error);

/* For a random flame that has its palette: the background, and a stretch of the palette for its
 * xforms' colours. */
void lay_backdrop(Flame *flame, bool on_paper, Random *random);
