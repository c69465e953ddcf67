/* A message that the window shows for a few seconds. A new one replaces the last. */
#pragma once

#include "macros.h"

#include <stdbool.h>

typedef enum {
    TOAST_HINT, /* goes with the overlay */
    TOAST_NEWS,
    TOAST_WARNING,
    TOAST_ERROR /* goes to standard error too */
} ToastKind;

enum { MESSAGE_SIZE = 2048 };

typedef struct {
    ToastKind kind;
    char text[MESSAGE_SIZE];
    double until; /* seconds; 0 while there is none */
    bool is_new;
} Toast;

PRINTF_LIKE(3) void toast_show(Toast *toast, ToastKind kind, const char *format, ...);
void toast_hide(Toast *toast);
bool toast_is_shown(const Toast *toast);

/* It fades at its end. */
double toast_opacity(const Toast *toast);
/* Returns whether it has to be drawn anew. */
bool toast_update(Toast *toast);
