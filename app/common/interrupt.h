/* Turns Ctrl-C, SIGTERM and a hang-up into a request to stop, so that work can be saved first. */
#pragma once

#include <stdbool.h>

/* Until there is work to save, such a signal ends the program at once, with the same status. */
void interrupts_end_program(void);

/* From now on the first such signal only sets `interrupted`. Ctrl-C pressed again a while later
 * ends the program at once. */
void interrupts_catch(void);

bool interrupted(void);

/* Says whether the program now waits for a pipe's reader, with no work left to save. That reader
 * may never read again, so a few seconds of such a wait after a stop end the program. */
void interrupts_await_reader(bool is_waiting);
