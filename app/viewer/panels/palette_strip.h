/* The palette as a strip, with a marker at each xform's colour. */
#pragma once

#include "panel_state.h"

/* Dragging a marker changes that colour, and dragging the strip rotates the palette. */
void palette_strip(Panels *panels, Box box);
