/* The chosen xform's variations with their parameters, and the search for another. */
#pragma once

#include "panel_state.h"

void variations_page(Panels *panels, Box box);

/* Shows the page, and gives its search the keys. */
void variations_begin_search(Panels *panels);
