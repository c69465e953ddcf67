/* The row of buttons over the picture, and its menu of recipes. */
#pragma once

#include "panel_state.h"

void toolbar(Panels *panels, Box box);

/* While it is open. It takes every press and key. */
void recipes_menu(Panels *panels);
