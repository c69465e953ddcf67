#include "support.h"

#include "interrupt.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void *allocated(void *memory)
{
    if (memory)
        return memory;
    fputs("cuflame: out of memory\n", stderr);
    end_suddenly(EXIT_FAILURE);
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

double samples_per_quality(const cuflame_camera *camera)
{
    return (double)camera->width * camera->height * pow(4, camera->zoom);
}

bool set_error(cuflame_error *error, cuflame_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return false;
}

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

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
