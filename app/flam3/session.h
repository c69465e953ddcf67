/* One run of either program: its settings, its flames and its device. */
#pragma once

#include "cuflame.h"
#include "render_settings.h"
#include "settings.h"

typedef struct {
    Settings settings;
    RenderSettings render;
    cuflame_device_choice *devices;
    cuflame_pack *pack;
} Session;

/* Ends the program if it has arguments, which ask for help, and if there is nothing to render. */
Session session_open(Program program, int argc);

/* Returns the exit status. */
int session_close(Session *session, bool all_made);

/* Flame `index` as the settings change it; the pack owns it. Take each only once. Prints its
 * warnings, and if it cannot be rendered says why and returns NULL. */
cuflame_flame *session_take_flame(Session *session, int index);
