/* The tab of the xforms: their list, and all about the chosen one. */
#pragma once

#include "panel_state.h"

void xforms_tab(Panels *panels, Box box);
