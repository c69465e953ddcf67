/* The tab of the palette: changes to it, and others to choose from. */
#pragma once

#include "panel_state.h"

void palette_tab(Panels *panels, Box box);
