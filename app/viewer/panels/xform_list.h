/* The list of xforms, with its buttons and the layers above it. */
#pragma once

#include "panel_state.h"

/* Takes its room from the top of the column. */
void xform_list(Panels *panels, Box *column);
