/* The command line that `render` and `animate` share. */
#pragma once

#include "destination.h"
#include "inputs.h"
#include "long_settings.h"
#include "overrides.h"
#include "render_settings.h"
#include "variants.h"

typedef struct {
    int index, count; /* a count of 0 means that it was not given */
} Shard;

typedef struct {
    Destination destination;
    Picking picking;
    Overrides overrides;
    Variants variants;
    RenderSettings render;
    LongSettings lengthy;
    bool skip_existing;
    Shard shard;
    const char *contact_sheet;
    bool sheet_only;
    bool json, quiet;
} BatchSettings;

/* options_parse, with these options and the command's `own`. Returns at least one file. */
Operands batch_settings_parse(BatchSettings *settings, const Command *command, OptionGroup own,
                              int argc, char **argv);

/* The same with the options that only stills have: variants, states and --sheet-only. */
Operands batch_settings_parse_for_stills(BatchSettings *settings, const Command *command, int argc,
                                         char **argv);

/* Settles the pictures' format, and ends the program if the options do not go together. */
void batch_settings_settle(BatchSettings *settings, const Command *command);
