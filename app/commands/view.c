/* `cuflame view`: starts the viewer. That is a program of its own, so that the other commands
 * need no SDL. */
#include "allocation.h"
#include "message.h"
#include "options.h"

#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The Debian package only recommends these, and the loader's complaint would not say what to do. */
static bool has_libraries(void)
{
    static const struct {
        const char *library, *package;
    } NEEDED[] = {
#ifdef VIEWER_NEEDS_SDL
        {"libSDL2-2.0.so.0", "libsdl2-2.0-0"},
        {"libSDL2_ttf-2.0.so.0", "libsdl2-ttf-2.0-0"},
        {"libfontconfig.so.1", "libfontconfig1"},
#endif
        {NULL, NULL}};
    bool all = true;
    for (size_t i = 0; NEEDED[i].library; i++)
        if (!dlopen(NEEDED[i].library, RTLD_LAZY)) {
            message("the viewer needs %s, which is not installed (package %s)", NEEDED[i].library,
                    NEEDED[i].package);
            all = false;
        }
    return all;
}

static int run(const Command *command, int argc, char **argv)
{
    (void)command;
    (void)argc;
    if (!has_libraries())
        return EXIT_FAILURE;
    char *own_path = realpath("/proc/self/exe", NULL);
    if (!own_path) {
        message("cannot find the folder of this program, where the viewer is: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    char *viewer = format_text("%s/cuflame-view", dirname(own_path));
    argv[0] = viewer;
    execv(viewer, argv);
    if (errno == ENOENT)
        message("the viewer %s is missing; it is built only where SDL2, SDL2_ttf and fontconfig "
                "are installed",
                viewer);
    else
        message("cannot start the viewer %s: %s", viewer, strerror(errno));
    free(viewer);
    free(own_path);
    return EXIT_FAILURE;
}

const Command command_view = {.name = "view",
                              .usage = "[OPTION]... [FILE]...",
                              .summary = "Explore flames in a live window",
                              .run = run};
