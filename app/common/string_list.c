#include "string_list.h"

#include "allocation.h"

#include <stdlib.h>

void strings_add(Strings *strings, char *text)
{
    strings->items = grown(strings->items, strings->count, sizeof *strings->items);
    strings->items[strings->count++] = text;
}

void strings_free(Strings *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    free(strings->items);
    *strings = (Strings){0};
}
