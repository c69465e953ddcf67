/* A message that the window shows for a few seconds. */
#include "toast.h"

#include "clock.h"
#include "message.h"
#include "ranges.h"

#include <stdarg.h>
#include <stdio.h>

static const double SECONDS[] = {
    [TOAST_HINT] = 1.6, [TOAST_NEWS] = 3.5, [TOAST_WARNING] = 6, [TOAST_ERROR] = 8};
static const double FADE_SECONDS = 0.25;

void toast_show(Toast *toast, ToastKind kind, const char *format, ...)
{
    toast->kind = kind;
    toast->until = seconds_now() + SECONDS[kind];
    toast->is_new = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast->text, sizeof toast->text, format, arguments);
    va_end(arguments);
    if (kind == TOAST_ERROR)
        message("%s", toast->text);
}

void toast_hide(Toast *toast)
{
    toast->until = 0;
}

bool toast_is_shown(const Toast *toast)
{
    return toast->until != 0;
}

double toast_opacity(const Toast *toast)
{
    return clamped((toast->until - seconds_now()) / FADE_SECONDS, 0, 1);
}

bool toast_update(Toast *toast)
{
    if (!toast_is_shown(toast))
        return false;
    double opacity = toast_opacity(toast);
    bool differs = toast->is_new || opacity < 1;
    toast->is_new = false;
    if (opacity == 0)
        toast_hide(toast);
    return differs;
}
