/* Lists of whole numbers on the command line, such as "0,3,7-9". */
#pragma once

#include "options.h"

enum { MOST_RANGES = 1000 };

typedef struct {
    int first, last; /* both included */
} Range;

typedef struct {
    Range items[MOST_RANGES];
    int count; /* 0 if the option was not given */
} Ranges;

OptionParser parse_ranges; /* Ranges */

/* Reads "7", "7-9", or "7-" for all from 7 on. */
bool read_range(const char *text, Range *range);

bool ranges_contain(const Ranges *ranges, int number);
