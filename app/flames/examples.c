#include "examples.h"

#include "allocation.h"
#include "inputs.h"

#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

/* Beside the program in a build folder, and beside its folder once it is installed. */
Strings examples_list(void)
{
    char *program = realpath("/proc/self/exe", NULL);
    const char *home = program ? dirname(program) : ".";
    char *folder = format_text("%s/share/cuflame/flames", home);
    if (access(folder, F_OK) != 0) {
        free(folder);
        folder = format_text("%s/../share/cuflame/flames", home);
    }
    Strings paths = inputs_list((Operands){&folder, 1});
    free(folder);
    free(program);
    return paths;
}
