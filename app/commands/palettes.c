/* `cuflame palettes`: lists a set of palettes, and shows them. */
#include "allocation.h"
#include "contact_sheet.h"
#include "json.h"
#include "message.h"
#include "options.h"
#include "output_names.h"
#include "palette_choice.h"
#include "utf8.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLOR_COUNT = 256, STRIP_HEIGHT = 40 };

typedef struct {
    const char *contact_sheet;
    bool json;
} Settings;

static const Option SHEET_OPTION[] = {
    {"contact-sheet", "PATH", "also draw them all (without PATH: " USUAL_SHEET ")",
     .parse = parse_text, .offset = offsetof(Settings, contact_sheet), .bare = USUAL_SHEET},
    {0}};

/* NULL for a palette without colours. */
static cuflame_image *draw_strip(const cuflame_palettes *palettes, int index, cuflame_error *error)
{
    double rgb[COLOR_COUNT][3];
    if (!cuflame_palettes_sample(palettes, index, rgb, COLOR_COUNT, error))
        return NULL;
    cuflame_image *strip =
        allocated(cuflame_image_new(COLOR_COUNT, STRIP_HEIGHT, CUFLAME_RGB8, NULL));
    uint8_t *levels = strip->pixels;
    for (int i = 0; i < 3 * COLOR_COUNT * STRIP_HEIGHT; i++)
        levels[i] = (uint8_t)lround(UINT8_MAX * rgb[i / 3 % COLOR_COUNT][i % 3]);
    return strip;
}

static void print_json(int index, const char *name, const cuflame_image *strip, const char *fault)
{
    Json json = {0};
    json_begin_object(&json, NULL);
    json_number(&json, "index", index);
    json_text(&json, "name", name);
    if (!strip)
        json_text(&json, "error", fault);
    json_begin_array(&json, "colors");
    for (size_t i = 0; strip && i < COLOR_COUNT; i++) {
        const uint8_t *rgb = (const uint8_t *)strip->pixels + 3 * i;
        char hex[sizeof "#rrggbb"];
        snprintf(hex, sizeof hex, "#%02x%02x%02x", rgb[0], rgb[1], rgb[2]);
        json_text(&json, NULL, hex);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void show(const cuflame_palettes *palettes, int index, bool json, ContactSheet *sheet)
{
    const char *name = cuflame_palettes_name(palettes, index);
    char *shown = text_cleaned(name, "", '?', SIZE_MAX), *number = format_text("%d", index);
    cuflame_error error;
    cuflame_image *strip = draw_strip(palettes, index, &error);
    if (!strip)
        message("warning: %s", error.message);
    if (json)
        print_json(index, name, strip, error.message);
    else
        printf("%3s  %s\n", number, shown);
    if (sheet)
        contact_sheet_add(sheet, strip, name, number);
    cuflame_image_free(strip);
    free(number);
    free(shown);
}

static bool show_all(const PaletteList *list, const Settings *settings)
{
    ContactSheet *sheet = settings->contact_sheet ? contact_sheet_new(list->count) : NULL;
    for (size_t i = 0; i < list->count; i++)
        show(list->palettes, list->indices[i], settings->json, sheet);
    cuflame_error error;
    bool is_whole = !sheet || contact_sheet_save(sheet, settings->contact_sheet, &error);
    if (!is_whole)
        message("%s", error.message);
    contact_sheet_free(sheet);
    return is_whole;
}

static bool spares_input(const char *output, const char *set)
{
    Names names = {0};
    cuflame_error error;
    names_protect_palettes(&names, set);
    bool is_spared = names_check_output(&names, output, &error);
    if (!is_spared)
        message("%s", error.message);
    names_free(&names);
    return is_spared;
}

static int run(const Command *command, int argc, char **argv)
{
    Settings settings = {0};
    const OptionGroup groups[] = {
        {"Options", SHEET_OPTION, &settings}, {NULL, JSON_OPTION, &settings.json}, {0}};
    Operands sets = options_parse(command, groups, argc, argv);
    if (sets.count > 1)
        usage_error(command, "name one set of palettes");
    const char *set = sets.count ? sets.words[0] : "builtin";
    contact_sheet_check(settings.contact_sheet, command);
    if (settings.contact_sheet && !spares_input(settings.contact_sheet, set))
        return EXIT_FAILURE;
    PaletteList list;
    bool is_done = palette_list_open(&list, set, INT_MAX) && show_all(&list, &settings);
    palette_list_free(&list);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command command_palettes = {
    .name = "palettes",
    .usage = "[OPTION]... [SET]",
    .summary = "List or draw the palettes that --palette takes",
    .details = "A SET is builtin (the default), flam3, or a file of palettes, of flames or of a\n"
               "picture. A colon and a list of names or numbers may follow.\n\n"
               "Examples:\n"
               "  cuflame palettes flam3:0-99 --contact-sheet flam3.png\n"
               "  cuflame palettes sunset.jpg --json\n",
    .run = run};
