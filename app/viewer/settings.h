/* The viewer's command line. */
#pragma once

#include "destination.h"
#include "reading.h"
#include "render_settings.h"

typedef struct {
    int window[2];
    bool full_screen, no_overlay, stop_at_quality;
    bool edits, starts_blank;
    Number ui_scale;
    PaletteChoice palette;

    ReadSettings reading;
    RenderSettings rendering;
    Destination destination;
    Operands files;
} Settings;

/* Ends the program after --help and after a mistake. */
Settings settings_parse(int argc, char **argv);
