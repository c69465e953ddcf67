/* `cuflame-view`, which `cuflame view` starts: opens the flames, and then a window on them. */
#include "allocation.h"
#include "event_loop.h"
#include "interrupt.h"
#include "message.h"
#include "opening.h"
#include "startup.h"

#include <stdlib.h>

static bool has_device(const cuflame_device_choice *devices)
{
    cuflame_error error;
    if (cuflame_device_choice_describe(devices, &error))
        return true;
    message("%s", error.message);
    return false;
}

/* Those that P cycles through; NULL after a message. A file's name alone leaves the flames their
 * own palettes at first. */
static cuflame_palettes *load_palettes(Settings *settings)
{
    PaletteChoice *choice = &settings->palette;
    if (!palette_choice_open(choice))
        return NULL;
    if (choice->index >= 0)
        settings->reading.overrides.palette = *choice;
    return choice->palettes ? choice->palettes : allocated(cuflame_palettes_builtin(NULL));
}

int main(int argc, char **argv)
{
    program_start();
    interrupts_end_program();
    Settings settings = settings_parse(argc, argv);
    cuflame_device_choice *devices = devices_open(&settings.rendering);
    cuflame_palettes *palettes = has_device(devices) ? load_palettes(&settings) : NULL;
    Document document = {.palettes = palettes};

    Viewer viewer;
    bool started =
        palettes &&
        open_at_start(&document, &settings.reading, settings.files, settings.starts_blank) &&
        viewer_start(&viewer, &settings, &document, devices);
    if (started) {
        interrupts_catch();
        event_loop_run(&viewer);
        viewer_stop(&viewer);
    } else {
        cuflame_device_choice_free(devices);
    }
    document_release(&document);
    cuflame_palettes_free(palettes);
    return interrupted() ? EXIT_INTERRUPTED : started ? EXIT_SUCCESS : EXIT_FAILURE;
}
