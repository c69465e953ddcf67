/* Turns Ctrl-C, SIGTERM and a hang-up into a request to stop, so that work can be saved first. */
#pragma once

#include <stdbool.h>

/* From now on the first such signal only sets `interrupted`. Ctrl-C pressed again a while later
 * ends the program at once. */
void interrupts_catch(void);

bool interrupted(void);
