/* One line of text that is being typed: its caret, and the usual keys. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    char text[1024];
    size_t caret;     /* bytes */
    bool is_selected; /* all of it, so that typing replaces it */
} TextEdit;

void text_edit_start(TextEdit *edit, const char *text);
/* Without control characters, and as far as it fits. */
void text_edit_insert(TextEdit *edit, const char *text);
/* Returns whether the key means something here. */
bool text_edit_press(TextEdit *edit, SDL_Keysym key);
