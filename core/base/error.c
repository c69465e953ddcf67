#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(cuflame_error *error, cuflame_status status, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_out_of_memory(cuflame_error *error)
{
    return fail(error, CUFLAME_OUT_OF_MEMORY, "out of memory");
}
