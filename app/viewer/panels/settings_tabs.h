/* The tabs of the flame's own numbers: camera, tone, and a search of all. */
#pragma once

#include "panel_state.h"

void camera_tab(Panels *panels, Box box);
void tone_tab(Panels *panels, Box box);
void numbers_tab(Panels *panels, Box box);
