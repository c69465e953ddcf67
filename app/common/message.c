#include "message.h"

#include "allocation.h"
#include "utf8.h"

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_NAME_SHOWN = 60, BAR_CELLS = 20, BAR_COLUMNS = 46, USUAL_COLUMNS = 80 };
static const double BAR_DELAY = 0.25, BAR_INTERVAL = 0.1; /* seconds */

static bool notices_are_silent;

/* Guards the last line of standard error, and the two below. */
static pthread_mutex_t line_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static bool bar_is_shown;
static double bar_drawn_at;

void progress_clear(void)
{
    pthread_mutex_lock(&line_lock);
    if (bar_is_shown)
        fputs("\r\033[K", stderr);
    bar_is_shown = false;
    pthread_mutex_unlock(&line_lock);
}

__attribute__((format(printf, 1, 0))) static void print_line(const char *format, va_list arguments)
{
    char text[8192];
    vsnprintf(text, sizeof text, format, arguments);
    char *clean = text_cleaned(text, "", '?', sizeof text);
    pthread_mutex_lock(&line_lock);
    progress_clear();
    fprintf(stderr, "cuflame: %s\n", clean);
    pthread_mutex_unlock(&line_lock);
    free(clean);
}

void message(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!notices_are_silent)
        print_line(format, arguments);
    va_end(arguments);
}

void notices_silence(bool silent)
{
    notices_are_silent = silent;
}

char *flame_label(const char *file, int index, const char *name)
{
    file = strcmp(file, "-") == 0 ? "standard input" : file;
    if (index < 0)
        return copy_text(file);
    if (!name || !*name)
        return format_text("%s: flame %d", file, index);
    char *shown = text_cleaned(name, "", '?', MAX_NAME_SHOWN);
    char *label = format_text("%s: flame %d \"%s%s\"", file, index, shown,
                              strlen(name) > MAX_NAME_SHOWN ? "..." : "");
    free(shown);
    return label;
}

void message_about_entry(const char *file, int index, const cuflame_entry *entry)
{
    char *label = flame_label(file, index, entry->name);
    for (int i = 0; i < entry->warning_count; i++)
        message("%s: warning: %s", label, entry->warnings[i]);
    if (entry->error)
        message("%s: %s", label, entry->error);
    free(label);
}

static size_t room_for_label(void)
{
    struct winsize size;
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    size_t columns = known ? size.ws_col : USUAL_COLUMNS;
    return columns > BAR_COLUMNS ? columns - BAR_COLUMNS : 0;
}

static void draw_bar(const char *label, double share, double elapsed)
{
    char cells[BAR_CELLS + 1] = {0};
    for (int i = 0; i < BAR_CELLS; i++)
        cells[i] = i + 0.5 < share * BAR_CELLS ? '#' : '-';
    long left = lround(fmin(elapsed * (1 - share) / share, 999 * 3600));
    char *shown = text_cleaned(label, "", '?', room_for_label());
    fprintf(stderr, "\r[%s] %3d%%  %ld:%02ld:%02ld left  %s\033[K", cells, (int)(100 * share),
            left / 3600, left / 60 % 60, left % 60, shown);
    free(shown);
}

void progress_show(const char *label, double share, double started)
{
    double now = seconds_now();
    pthread_mutex_lock(&line_lock);
    bool due = !bar_is_shown || now - bar_drawn_at >= BAR_INTERVAL;
    if (due && share > 0 && now - started >= BAR_DELAY && isatty(STDERR_FILENO)) {
        draw_bar(label, fmin(share, 1), now - started);
        bar_is_shown = true;
        bar_drawn_at = now;
    }
    pthread_mutex_unlock(&line_lock);
}

bool flush_results(void)
{
    static bool said; /* guarded by the lock of stdout */
    flockfile(stdout);
    int cause = fflush(stdout) == 0 ? EIO : errno;
    bool lost = ferror(stdout);
    if (lost && !said)
        message("cannot write to standard output: %s", strerror(cause));
    said = lost;
    funlockfile(stdout);
    return !lost;
}
