#include "allocation.h"

#include "sudden_end.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocated(void *memory)
{
    if (!memory)
        end_out_of_memory();
    return memory;
}

void *grown(void *array, size_t count, size_t item_size)
{
    bool full = (count & (count - 1)) == 0;
    return full ? allocated(reallocarray(array, count ? 2 * count : 1, item_size)) : array;
}

char *format_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return allocated(length < 0 ? NULL : text);
}

char *copy_text(const char *text)
{
    return allocated(strdup(text));
}

cuflame_flame *copy_flame(const cuflame_flame *flame)
{
    return allocated(cuflame_flame_copy(flame));
}
