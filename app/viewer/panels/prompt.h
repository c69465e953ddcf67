/* The dialog that asks for a file's name. */
#pragma once

#include "panel_state.h"

void prompt_open(Panels *panels, PromptKind kind);

/* While it is open. It takes every event. */
void prompt_dialog(Panels *panels);
