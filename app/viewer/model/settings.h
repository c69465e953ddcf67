/* The viewer's command line. */
#pragma once

#include "destination.h"
#include "engine.h"
#include "inputs.h"
#include "overrides.h"

enum { MIN_WINDOW_SIDE = 160 };

typedef struct {
    int window[2];
    bool full_screen, no_overlay, stop_at_quality;
    Number ui_scale;
    PaletteChoice palette;

    Picking picking;
    Overrides overrides;
    EngineSettings engine;
    Destination destination;
    Operands files;
} Settings;

/* Ends the program after --help and after a mistake. */
Settings settings_parse(int argc, char **argv);
