/* What the programs say on standard error, and how they end. Any thread may call these. */
#pragma once

#include "clock.h"
#include "cuflame.h"
#include "macros.h"

/* Beside EXIT_SUCCESS and EXIT_FAILURE. */
enum { EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 };

/* One line after "cuflame: ". Control characters, which a flame's name may hold, are masked. */
PRINTF_LIKE(1) void message(const char *format, ...);

/* Likewise for a line that is neither a warning nor an error, and that --quiet silences. */
PRINTF_LIKE(1) void notice(const char *format, ...);
/* Call it before there is a second thread. */
void notices_silence(bool silent);

/* How a message names a flame: `a.flame: flame 2 "Dawn"`. A negative index stands for the whole
 * file, and `name` may be NULL. Release it with free(). */
char *flame_label(const char *file, int index, const char *name);

/* Prints an entry's warnings, and its error if it has one, under its label. */
void message_about_entry(const char *file, int index, const cuflame_entry *entry);

/* Shows a bar with the time left, if standard error is a terminal and the work has lasted long
 * enough to need one. `started` is from seconds_now(). */
void progress_show(const char *label, double share, double started);
void progress_clear(void);

/* Flushes standard output. If anything sent there was lost, it says so once and returns false. */
bool flush_results(void);
