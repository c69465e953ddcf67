/* Rotating, reversing and recolouring a palette, each time from its first colours. */
#pragma once

#include "flame/flame.h"

extern const PaletteChanges NO_PALETTE_CHANGES;

const PaletteChanges *palette_changes(const Palette *palette);

/* Replaces the changes, and with them the colours. Fails for want of memory. */
bool palette_change(Palette *palette, PaletteChanges changes);
