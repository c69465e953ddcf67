#include "device/listener.h"

#include <stdarg.h>
#include <stdio.h>

void tell(Listener listener, cuflame_notice kind, const char *format, ...)
{
    if (!listener.hear)
        return;
    char message[2 * sizeof(cuflame_error)]; /* an error's message, and words about it */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    listener.hear(listener.user, kind, message);
}
