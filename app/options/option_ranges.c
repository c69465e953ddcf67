#include "option_ranges.h"

#include "allocation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool read_range(const char *text, Range *range)
{
    char *closed = *text && strchr(text, '\0')[-1] == '-' ? format_text("%s%d", text, INT_MAX)
                                                          : copy_text(text);
    double ends[2];
    bool is_single = read_whole_numbers(closed, "", ends, 1, 0, INT_MAX);
    bool is_read =
        is_single || (read_whole_numbers(closed, "-", ends, 2, 0, INT_MAX) && ends[0] <= ends[1]);
    free(closed);
    if (is_read)
        *range = (Range){(int)ends[0], (int)ends[is_single ? 0 : 1]};
    return is_read;
}

char *parse_ranges(const Option *option, const char *text, void *field)
{
    (void)option;
    Ranges *ranges = field;
    char *list = copy_text(text), *rest = list;
    bool is_read = true;
    for (ranges->count = 0; is_read && rest && ranges->count < MOST_RANGES; ranges->count++)
        is_read = read_range(strsep(&rest, ","), &ranges->items[ranges->count]);
    bool is_too_long = rest != NULL;
    free(list);
    return !is_read      ? format_text("a whole number from 0, or a list such as 0,3,7-9")
           : is_too_long ? format_text("at most %d numbers and ranges", MOST_RANGES)
                         : NULL;
}

bool ranges_contain(const Ranges *ranges, int number)
{
    for (int i = 0; i < ranges->count; i++)
        if (number >= ranges->items[i].first && number <= ranges->items[i].last)
            return true;
    return false;
}
