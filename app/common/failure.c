#include "failure.h"

#include <stdarg.h>
#include <stdio.h>

bool set_error(cuflame_error *error, cuflame_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return false;
}
