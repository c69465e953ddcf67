/* The viewer's command line. */
#include "settings.h"

#include "window.h"

#define FIELD(parser, name) .parse = parser, .offset = offsetof(Settings, name)

static const Option WINDOW_OPTIONS[] = {
    {"window", "WxH", "the window's size (default: 1280x720)", FIELD(parse_size, window),
     .low = MIN_WINDOW_SIDE, .high = 16384},
    {"full-screen", NULL, "fill the screen", FIELD(parse_flag, full_screen)},
    {"edit", NULL, "start with the editor open", FIELD(parse_flag, edits)},
    {"new", NULL, "start in the editor, with a blank flame", FIELD(parse_flag, starts_blank)},
    {"no-overlay", NULL, "start with nothing over the picture", FIELD(parse_flag, no_overlay)},
    {"stop-at-quality", NULL, "do not refine the picture past the flame's quality",
     FIELD(parse_flag, stop_at_quality)},
    {"ui-scale", "F", "enlarge text and panels (default: by the screen's density)",
     FIELD(parse_number, ui_scale), .low = 0.5, .high = 4},
    {"palette", "NAME|FILE[:NAME]",
     "the palette to show flames in, as in render; or a file or flam3 for P to cycle through",
     FIELD(parse_text, palette.text)},
    {0}};

/* In place of PICKING_OPTIONS, for here the other flames stay within reach. */
static const Option FLAME_OPTIONS[] = {
    {"index", "N", "start at the N-th flame of a file, from 0",
     FIELD(parse_ranges, reading.picking.indices)},
    {"name", "TEXT", "start at the flame with this name", FIELD(parse_text, reading.picking.name)},
    {"ignore-unknown", NULL, "show a flame without the variations that are unknown",
     FIELD(parse_flag, reading.picking.ignore_unknown)},
    {0}};

static const Command COMMAND = {
    .name = "view",
    .usage = "[OPTION]... [FILE]...",
    .summary = "Explore and edit flames in a live window",
    .details = "A FILE is a flame file, a folder of them, a PNG that cuflame or flam3 wrote, a\n"
               "saved state, or - for standard input. Without one the examples open. Press H in\n"
               "the window for the keys.\n\n"
               "Pictures and flames are saved under the flame's name, or as -o says, and get a\n"
               "number where that would replace a file.\n"};

Settings settings_parse(int argc, char **argv)
{
    Settings settings = {.window = {1280, 720}};
    const OptionGroup groups[] = {{"Window", WINDOW_OPTIONS, &settings},
                                  {"Flames", FLAME_OPTIONS, &settings},
                                  {"Size and quality", SIZE_OPTIONS, &settings.reading.overrides},
                                  {"Camera", CAMERA_OPTIONS, &settings.reading.overrides},
                                  {"Tone", TONE_OPTIONS, &settings.reading.overrides},
                                  {"Changes", SET_OPTION, &settings.reading.overrides},
                                  {"Device", DEVICE_OPTIONS, &settings.rendering},
                                  {NULL, KERNEL_OPTIONS, &settings.rendering},
                                  {"Saving", DESTINATION_OPTIONS, &settings.destination},
                                  {0}};
    settings.files = options_parse(&COMMAND, groups, argc, argv);
    overrides_check(&settings.reading.overrides, &COMMAND);
    destination_settle(&settings.destination, &COMMAND);
    return settings;
}
