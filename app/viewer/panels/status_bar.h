/* The line under the picture: a warning or a hint, and how far the render is. */
#pragma once

#include "panel_state.h"

/* It comes after all widgets, whose hint it shows. */
void status_bar(Panels *panels, Box box);
