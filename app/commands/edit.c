/* `cuflame edit`: flames with changes, as XML or as a list of their numbers. */
#include "destination.h"
#include "editing.h"
#include "failure.h"
#include "flame_file.h"
#include "message.h"
#include "output_names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

#define FIELD(parser, name) .parse = parser, .offset = offsetof(EditSettings, name)

static const Option OUTPUT_OPTIONS[] = {
    {"output", "FILE", "where the XML goes, which may be an input (default: standard output)",
     FIELD(parse_text, output), .letter = 'o'},
    {"list", NULL, "print every path with its value, in place of the XML", FIELD(parse_flag, list)},
    {"json", NULL, "print a line of JSON for each flame; with --list or -o",
     FIELD(parse_flag, json)},
    {0}};

static const Option BLANK_OPTION[] = {
    {"blank", NULL, "begin from one linear xform, in place of a FILE", FIELD(parse_flag, blank)},
    {0}};

static const Option RENAME_OPTION[] = {
    {"rename", "TEXT", "give the flames this name", FIELD(parse_text, new_name)}, {0}};

static void settle_output(EditSettings *settings, const Command *command)
{
    if (!settings->output && !settings->list)
        settings->output = "-";
    const char *path = settings->output;
    if (!path)
        return;
    if ((settings->list || settings->json) && names_standard_output(path))
        usage_error(command, "--%s and the flames cannot both go to standard output",
                    settings->list ? "list" : "json");
    if (cuflame_file_format_of(path) != CUFLAME_FILE_UNKNOWN)
        usage_error(command, "-o takes a file for XML; 'cuflame render' makes pictures, and takes "
                             "--set too");
    if (fnmatch("*.gz", path, FNM_CASEFOLD) == 0)
        usage_error(command, "-o writes plain XML; pipe standard output through gzip");
}

static Operands parse(EditSettings *settings, const Command *command, int argc, char **argv)
{
    const OptionGroup groups[] = {{"Output", OUTPUT_OPTIONS, settings},
                                  {"Flames", PICKING_OPTIONS, &settings->picking},
                                  {NULL, BLANK_OPTION, settings},
                                  {"Changes", SET_OPTION, &settings->overrides},
                                  {NULL, STRUCTURE_OPTIONS, &settings->overrides},
                                  {NULL, RENAME_OPTION, settings},
                                  {NULL, VARIANT_OPTIONS, &settings->variants},
                                  {"Size and quality", SIZE_OPTIONS, &settings->overrides},
                                  {"Camera", CAMERA_OPTIONS, &settings->overrides},
                                  {"Tone", TONE_OPTIONS, &settings->overrides},
                                  {NULL, PALETTE_OPTION, &settings->overrides},
                                  {"Device, for --auto-expose", DEVICE_OPTIONS, &settings->render},
                                  {0}};
    Operands files = options_parse(command, groups, argc, argv);
    if ((files.count > 0) == settings->blank)
        usage_error(command, "name a flame file to edit, or else give --blank");
    overrides_check(&settings->overrides, command);
    settle_output(settings, command);
    settings->picking.keeps_preview_quality = true;
    settings->picking.replaced =
        overrides_replaced(&settings->overrides) | variants_replaced(&settings->variants);
    return files;
}

/* The file that gives the colours is spared, unless it is being edited itself. */
static bool check_output(const EditSettings *settings, const Strings *inputs, cuflame_error *error)
{
    bool is_in_place = false;
    for (size_t i = 0; i < inputs->count; i++)
        is_in_place |= is_same_file(inputs->items[i], settings->output);
    Names names = {0};
    names_protect_palettes(&names, settings->overrides.palette.text);
    names_protect_palettes(&names, settings->variants.palettes_text);
    bool is_free = is_in_place || names_check_output(&names, settings->output, error);
    names_free(&names);
    return is_free && flame_file_check(settings->output, error);
}

/* What did not fail goes to a stream or a new file, but never replaces what may be more. */
static bool save(const Editing *editing, const char *xml, size_t size, cuflame_error *error)
{
    const char *path = editing->settings->output;
    if (editing->failed > 0 && !cuflame_file_is_stream(path) && access(path, F_OK) == 0)
        return set_error(error, CUFLAME_BAD_INPUT,
                         "%s stays as it was, since a flame or a file failed%s", path,
                         editing->made > 0 ? "; a new file would get the rest" : "");
    return editing->made == 0 || flame_file_save(path, xml, size, error);
}

static void add_all(Editing *editing, const Strings *inputs)
{
    const EditSettings *settings = editing->settings;
    editing->devices = settings->overrides.auto_expose ? devices_open(&settings->render) : NULL;
    if (settings->blank)
        editing_add_blank(editing);
    for (size_t i = 0; i < inputs->count; i++)
        editing_add_file(editing, inputs->items[i]);
    cuflame_device_choice_free(editing->devices);
}

static bool add_all_and_save(Editing *editing, const Strings *inputs)
{
    char *xml = NULL;
    size_t size = 0;
    editing->xml = pack_begin(&xml, &size);
    add_all(editing, inputs);
    cuflame_error error;
    bool is_saved = pack_end(editing->xml, &error) && save(editing, xml, size, &error);
    if (!is_saved)
        message("%s", error.message);
    free(xml);
    return is_saved;
}

static int edit_all(const EditSettings *settings, const Strings *inputs, const Command *command)
{
    Editing editing = {command, .settings = settings};
    if (!settings->output)
        add_all(&editing, inputs);
    else if (!add_all_and_save(&editing, inputs))
        return EXIT_FAILURE;
    return editing.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const Command *command, int argc, char **argv)
{
    EditSettings settings = {0};
    Strings inputs = inputs_list(parse(&settings, command, argc, argv));
    variants_open(&settings.variants, &settings.overrides.palette, command);
    cuflame_error error;
    int status = EXIT_FAILURE;
    if (settings.output && !check_output(&settings, &inputs, &error))
        message("%s", error.message);
    else if (palette_choice_open(&settings.overrides.palette))
        status = edit_all(&settings, &inputs, command);
    cuflame_palettes_free(settings.overrides.palette.palettes);
    variants_free(&settings.variants);
    strings_free(&inputs);
    return status;
}

const Command command_edit = {
    .name = "edit",
    .usage = "[OPTION]... FILE...",
    .summary = "Change flames and write them as XML, or list their numbers",
    .details = "A FILE is a flame file, a folder of them, a PNG that holds its flame,\n"
               "a saved state, or - for standard input. A file that is edited in place keeps\n"
               "the flames that are not picked, and stays as it was if any flame fails.\n\n"
               "Examples:\n"
               "  cuflame edit dawn.flame --list\n"
               "  cuflame edit dawn.png --set xform.1.turn+=15 --auto-frame -o dusk.flame\n"
               "  cuflame edit pack.flame --index 2 --palette sunset.jpg -o pack.flame\n"
               "  cuflame edit dawn.flame --sweep xform.0.weight=0.2:1:5 -o five.flame\n",
    .run = run};
