/* `cuflame view`: starts the viewer. That is a program of its own, so that the other commands
 * need no SDL. */
#include "message.h"
#include "options.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int run(const Command *command, int argc, char **argv)
{
    (void)command;
    (void)argc;
    char *own_path = realpath("/proc/self/exe", NULL);
    if (!own_path) {
        message("cannot find the folder of this program, where the viewer is: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    char *viewer = format_text("%s/cuflame-view", dirname(own_path));
    argv[0] = viewer;
    execv(viewer, argv);
    if (errno == ENOENT)
        message("the viewer %s is missing; it is built only where SDL2 (libsdl2-dev) is installed",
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
