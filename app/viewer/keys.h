/* What the keys do. The help panel shows the same table. */
#pragma once

#include "viewer.h"

typedef struct {
    const char *caps;    /* between spaces; NULL for a second way to do the same */
    const char *meaning; /* NULL too then */
    SDL_Keycode key;     /* 0 for what the pointer does */
    /* A key has one of these four. */
    void (*act)(Viewer *viewer);
    void (*act_on_flame)(FlameView *view);
    void (*act_in_editor)(Editor *editor);
    /* For what goes two ways and repeats while the key is held. It gets -1 from
     * `reverse`, or from Shift if there is no such key. */
    void (*step)(FlameView *view, int sign);
    SDL_Keycode reverse;
    bool with_ctrl;
    bool with_shift; /* it comes before the row of the same key without */
    bool needs_editor;
    bool in_grids; /* it works while a grid is open, too */
} Binding;

typedef struct {
    const char *title;
    const Binding *bindings;
    size_t count;
} KeyGroup;

enum { KEY_GROUPS = 8 };
extern const KeyGroup key_groups[KEY_GROUPS];

void keys_press(Viewer *viewer, const SDL_KeyboardEvent *event);
