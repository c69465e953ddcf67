#include "variations/resource.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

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
