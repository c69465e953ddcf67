/* Changes the flames of files as the options say, reports on each, and gathers their XML. */
#pragma once

#include "inputs.h"
#include "render_settings.h"
#include "variant.h"

#include <stdio.h>

typedef struct {
    const char *output; /* NULL if the flames are only listed */
    const char *new_name;
    bool blank, list, json;
    Picking picking;
    Overrides overrides;
    Variants variants;
    RenderSettings render; /* for --auto-expose */
} EditSettings;

typedef struct {
    const Command *command;
    const EditSettings *settings;
    cuflame_device_choice *devices; /* NULL without --auto-expose */
    FILE *xml;                      /* NULL without an output */
    size_t picked, made, failed;
} Editing;

/* If the file is the output too, the flames that are not picked are gathered as they are. */
void editing_add_file(Editing *editing, const char *path);

void editing_add_blank(Editing *editing);
