#include "variations/resource.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool table_fail(Table *table, const char *format, ...)
{
    if (*table->fault)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(table->fault, sizeof table->fault, format, arguments);
    va_end(arguments);
    return false;
}

static bool grow(Table *table)
{
    if (table->capacity >= LIMIT_RESOURCE_NUMBERS)
        return table_fail(table, "its table is over the limit of %d numbers",
                          LIMIT_RESOURCE_NUMBERS);
    size_t capacity = table->capacity ? 2 * table->capacity : 256;
    float *numbers = realloc(table->numbers, capacity * sizeof *numbers);
    if (!numbers)
        return table_fail(table, "out of memory for its table");
    table->numbers = numbers;
    table->capacity = capacity;
    return true;
}

bool table_add(Table *table, double number)
{
    if (*table->fault || (table->count == table->capacity && !grow(table)))
        return false;
    table->numbers[table->count++] = (float)number;
    return true;
}

InnerCloud *table_list_cloud(Table *table, const char *text)
{
    for (size_t i = 0; i < table->cloud_count; i++)
        if (strcmp(table->clouds[i].text, text) == 0)
            return &table->clouds[i];
    if (table->cloud_count == sizeof table->clouds / sizeof *table->clouds) {
        table_fail(table, "the flame is over the limit of %d subflames", LIMIT_SUBFLAMES);
        return NULL;
    }
    table->clouds[table->cloud_count] = (InnerCloud){.text = text};
    return &table->clouds[table->cloud_count++];
}
