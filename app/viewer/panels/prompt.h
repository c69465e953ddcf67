/* The dialog that asks for a file's name. */
#pragma once

#include "panel_state.h"

void prompt_open(Panels *panels, PromptKind kind);
/* The editor's Save, which asks for a name if the flame has no home. */
void prompt_save(Panels *panels);

/* While it is open. It takes every event. */
void prompt_dialog(Panels *panels);
