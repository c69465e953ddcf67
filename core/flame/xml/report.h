/* What reading one flame has to say: its first error, and its warnings. */
#pragma once

#include "flame/xml/file_limits.h"

#include <stdbool.h>

/* An error sticks, so the reader can go on with defaults and look at `failed` when it suits. */
typedef struct {
    bool failed;
    bool out_of_memory;
    char *error;
    char **warnings;
    int warning_count;
} Report;

/* Both put "line N: " before the message. A warning is given once, however often it applies.
 * report_error and report_out_of_memory return false. */
__attribute__((format(printf, 3, 4))) bool report_error(Report *report, int line,
                                                        const char *format, ...);
__attribute__((format(printf, 3, 4))) void report_warning(Report *report, int line,
                                                          const char *format, ...);
bool report_out_of_memory(Report *report);
void report_release(Report *report);

/* Names gathered for one message, each once, as "a, b, c". A long list ends in "...". */
typedef struct {
    char text[400];
    int count;
    int line; /* of the first */
} NameList;

/* False if adding the name would change nothing: it is there, or the list is full. */
bool name_list_wants(const NameList *list, const char *name);
/* A remark in brackets may follow the name. */
void name_list_add(NameList *list, const char *name, int line);
