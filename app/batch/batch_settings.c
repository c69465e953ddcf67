#include "batch_settings.h"

#include "allocation.h"
#include "contact_sheet.h"

#include <limits.h>
#include <string.h>

static char *parse_shard(const Option *option, const char *text, void *field)
{
    (void)option;
    double numbers[2];
    if (!read_whole_numbers(text, "/", numbers, 2, 0, INT_MAX) || numbers[0] >= numbers[1])
        return format_text("I/N with I from 0 to N - 1");
    *(Shard *)field = (Shard){(int)numbers[0], (int)numbers[1]};
    return NULL;
}

#define FIELD(parser, name) .parse = parser, .offset = offsetof(BatchSettings, name)

static const Option BATCH_OPTIONS[] = {
    {"skip-existing", NULL, "leave out the pictures that are there already",
     FIELD(parse_flag, skip_existing)},
    {"shard", "I/N", "make the I-th of N equal shares of the pictures, from 0",
     FIELD(parse_shard, shard)},
    {"contact-sheet", "PATH",
     "also make one picture of them all, small and labelled (without PATH: " USUAL_SHEET ")",
     FIELD(parse_text, contact_sheet), .bare = USUAL_SHEET},
    {"json", NULL, "print a line of JSON for each picture", FIELD(parse_flag, json)},
    {"quiet", NULL, "no progress and no summary", FIELD(parse_flag, quiet), .letter = 'q'},
    {0}};

static const Option SHEET_ONLY_OPTION[] = {
    {"sheet-only", NULL, "make just the contact sheet, from pictures of its cells' size",
     FIELD(parse_flag, sheet_only)},
    {0}};

static void check_settings(const BatchSettings *settings, const Command *command)
{
    const char *path = settings->destination.path, *state = settings->lengthy.save_state;
    overrides_check(&settings->overrides, command);
    pattern_check(state, "--save-state", command);
    if (state && cuflame_file_is_stream(state))
        usage_error(command, "--save-state needs a file, not a pipe or a device");
    if (!state && settings->lengthy.checkpoint_seconds.given)
        usage_error(command, "--checkpoint needs --save-state");
    if (settings->json && path && names_standard_output(path))
        usage_error(command, "--json and the pictures cannot both go to standard output");
    contact_sheet_check(settings->contact_sheet, command);
}

static Operands parse(BatchSettings *settings, const Command *command, OptionGroup own,
                      bool is_for_stills, int argc, char **argv)
{
    static const Option NONE[] = {{0}};
    const OptionGroup groups[] = {
        {"Output", DESTINATION_OPTIONS, &settings->destination},
        {"Flames", PICKING_OPTIONS, &settings->picking},
        {"Size and quality", SIZE_OPTIONS, &settings->overrides},
        {"Camera", CAMERA_OPTIONS, &settings->overrides},
        {"Tone", TONE_OPTIONS, &settings->overrides},
        {NULL, PALETTE_OPTION, &settings->overrides},
        {"Changes", SET_OPTION, &settings->overrides},
        {NULL, is_for_stills ? VARIANT_OPTIONS : NONE, &settings->variants},
        {"Device", DEVICE_OPTIONS, &settings->render},
        {NULL, KERNEL_OPTIONS, &settings->render},
        {"Batches", BATCH_OPTIONS, settings},
        {NULL, is_for_stills ? SHEET_ONLY_OPTION : NONE, settings},
        {"Long renders and prints", LIMIT_OPTIONS, &settings->lengthy},
        own,
        {0}};
    Operands files = options_parse(command, groups, argc, argv);
    if (files.count == 0)
        usage_error(command, "name a flame file to %s", command->name);
    settings->lengthy.within_quality = settings->overrides.quality.given;
    return files;
}

Operands batch_settings_parse(BatchSettings *settings, const Command *command, OptionGroup own,
                              int argc, char **argv)
{
    return parse(settings, command, own, false, argc, argv);
}

Operands batch_settings_parse_for_stills(BatchSettings *settings, const Command *command, int argc,
                                         char **argv)
{
    OptionGroup states = {NULL, STATE_OPTIONS, &settings->lengthy};
    return parse(settings, command, states, true, argc, argv);
}

static void settle_sheet_only(BatchSettings *settings, const Command *command)
{
    if (settings->destination.path || settings->lengthy.save_state)
        usage_error(
            command,
            "--sheet-only makes nothing for -o or --save-state; --contact-sheet names the sheet");
    settings->destination.path = "/dev/null";
    settings->destination.format = CUFLAME_FILE_PNG;
    settings->contact_sheet = settings->contact_sheet ? settings->contact_sheet : USUAL_SHEET;
}

void batch_settings_settle(BatchSettings *settings, const Command *command)
{
    if (settings->sheet_only)
        settle_sheet_only(settings, command);
    destination_settle(&settings->destination, command);
    check_settings(settings, command);
}
