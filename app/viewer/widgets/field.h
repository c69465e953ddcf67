/* Fields to type into. */
#pragma once

#include "ui.h"

/* After all but the first, the text is `ui->typed.text`. The last three end the focus. */
typedef enum {
    TYPING_NONE,
    TYPING_CHANGED, /* or begun */
    TYPING_ENTERED,
    TYPING_LEFT, /* by Tab, a click elsewhere or a shortcut */
    TYPING_CANCELLED
} Typing;

/* The field that has the focus. */
Typing ui_typing(Ui *ui, Box box, const char *placeholder);

/* Shows a text, or else its placeholder, until a click gives it the focus. */
Typing ui_field(Ui *ui, const char *name, Box box, const char *text, const char *placeholder);
