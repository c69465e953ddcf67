/* One line of text that is being typed. */
#include "text_edit.h"

#include "allocation.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

static void erase(TextEdit *edit, size_t from, size_t to)
{
    if (edit->is_selected) {
        from = 0;
        to = strlen(edit->text);
    }
    memmove(edit->text + from, edit->text + to, strlen(edit->text + to) + 1);
    edit->caret = from;
    edit->is_selected = false;
}

void text_edit_insert(TextEdit *edit, const char *text)
{
    erase(edit, edit->caret, edit->caret);
    char *clean = text_cleaned(text, "", ' ', sizeof edit->text - 1 - strlen(edit->text));
    const TextEdit before = *edit;
    SDL_snprintf(edit->text + edit->caret, sizeof edit->text - edit->caret, "%s%s", clean,
                 before.text + before.caret);
    edit->caret += strlen(clean);
    free(clean);
}

void text_edit_start(TextEdit *edit, const char *text)
{
    *edit = (TextEdit){0};
    text_edit_insert(edit, text);
    edit->is_selected = *text;
}

static size_t before_caret(const TextEdit *edit)
{
    size_t place = edit->caret;
    while (place > 0 && (edit->text[--place] & 0xc0) == 0x80)
        continue;
    return place;
}

static size_t after_caret(const TextEdit *edit)
{
    const char *next = edit->text + edit->caret;
    utf8_next(&next);
    return (size_t)(next - edit->text);
}

static void move_caret(TextEdit *edit, size_t place)
{
    edit->caret = place;
    edit->is_selected = false;
}

static bool press_with_ctrl(TextEdit *edit, SDL_Keycode key)
{
    if (key == SDLK_a)
        edit->is_selected = true;
    if (key == SDLK_c)
        SDL_SetClipboardText(edit->text);
    if (key == SDLK_v) {
        char *text = allocated(SDL_GetClipboardText());
        text[strcspn(text, "\r\n")] = '\0';
        text_edit_insert(edit, text);
        SDL_free(text);
    }
    return key == SDLK_a || key == SDLK_c || key == SDLK_v;
}

bool text_edit_press(TextEdit *edit, SDL_Keysym key)
{
    if (key.mod & KMOD_CTRL)
        return press_with_ctrl(edit, key.sym);
    if (key.sym == SDLK_BACKSPACE)
        erase(edit, before_caret(edit), edit->caret);
    else if (key.sym == SDLK_DELETE)
        erase(edit, edit->caret, after_caret(edit));
    else if (key.sym == SDLK_LEFT || key.sym == SDLK_HOME)
        move_caret(edit, key.sym == SDLK_HOME || edit->is_selected ? 0 : before_caret(edit));
    else if (key.sym == SDLK_RIGHT || key.sym == SDLK_END)
        move_caret(edit, key.sym == SDLK_END ? strlen(edit->text) : after_caret(edit));
    else
        return false;
    return true;
}
