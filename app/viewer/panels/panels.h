/* The editor's panels round the picture. */
#pragma once

#include "panel_state.h"

/* Opens or closes the editor, and gives the picture the room that is left. */
void panels_show(Panels *panels, bool shows);
void panels_release(Panels *panels);

/* Returns whether they have taken the event. */
bool panels_handle(Panels *panels, UiEvent event);
void panels_draw(Panels *panels);
