#include "flame/xml/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_SIZE = 800 };

static const char MORE[] = "...";

/* Messages quote the file. Kept to ASCII, a quotation can neither end in half a character nor
 * steer a terminal. */
__attribute__((format(printf, 3, 0))) static void compose(char message[MESSAGE_SIZE], int line,
                                                          const char *format, va_list arguments)
{
    size_t lead = (size_t)snprintf(message, MESSAGE_SIZE, "line %d: ", line);
    vsnprintf(message + lead, MESSAGE_SIZE - lead, format, arguments);
    for (char *at = message; *at; at++)
        if (*at < ' ' || *at > '~')
            *at = '?';
}

bool report_error(Report *report, int line, const char *format, ...)
{
    if (report->failed)
        return false;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    compose(message, line, format, arguments);
    va_end(arguments);
    report->failed = true;
    report->error = strdup(message);
    return report->error ? false : report_out_of_memory(report);
}

static bool has_warned(const Report *report, const char *message)
{
    for (int i = 0; i < report->warning_count; i++)
        if (strcmp(strchr(report->warnings[i], ':'), strchr(message, ':')) == 0)
            return true;
    return false;
}

void report_warning(Report *report, int line, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    compose(message, line, format, arguments);
    va_end(arguments);
    if (report->warning_count == FILE_MAX_WARNINGS || has_warned(report, message))
        return;
    if (report->warning_count == FILE_MAX_WARNINGS - 1)
        snprintf(message, sizeof message, "line %d: further warnings are left out", line);
    if (!report->warnings)
        report->warnings = calloc(FILE_MAX_WARNINGS, sizeof *report->warnings);
    char *copy = report->warnings ? strdup(message) : NULL;
    if (copy)
        report->warnings[report->warning_count++] = copy;
    else
        report_out_of_memory(report);
}

bool report_out_of_memory(Report *report)
{
    report->failed = report->out_of_memory = true;
    return false;
}

void report_release(Report *report)
{
    for (int i = 0; i < report->warning_count; i++)
        free(report->warnings[i]);
    free(report->warnings);
    free(report->error);
    *report = (Report){0};
}

static bool is_listed(const NameList *list, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = list->text; *at; at += strspn(at, ", ")) {
        size_t listed = strcspn(at, ",");
        if (strncmp(at, name, length) == 0 &&
            (listed == length || strncmp(at + length, " (", 2) == 0))
            return true;
        at += listed;
    }
    return false;
}

bool name_list_wants(const NameList *list, const char *name)
{
    return !is_listed(list, name) && !is_listed(list, MORE);
}

void name_list_add(NameList *list, const char *name, int line)
{
    if (!name_list_wants(list, name))
        return;
    size_t used = strlen(list->text);
    if (used + strlen(name) + 2 * sizeof ", " + sizeof MORE > sizeof list->text)
        name = MORE;
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? ", " : "", name);
    if (list->count++ == 0)
        list->line = line;
}
