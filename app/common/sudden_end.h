/* Ends the program at once, and leaves no unfinished file behind. */
#pragma once

/* From any thread or signal handler. */
_Noreturn void end_suddenly(int status);

_Noreturn void end_out_of_memory(void);

/* Names an unfinished file that the library is not writing. */
void remove_at_sudden_end(const char *path);
