/* Ends the window without losing work: waits for pictures, and asks about unsaved flames. */
#pragma once

#include "viewer.h"

/* The quit key, or the window's close button. A second request answers the question. */
void quitting_request(Viewer *viewer);
/* Goes on with a request once no picture holds it up. */
void quitting_update(Viewer *viewer);

typedef struct {
    const char *cap, *meaning;
    SDL_Keycode key;
    void (*act)(Viewer *viewer);
} Answer;

enum { ANSWERS = 4 };
extern const Answer quitting_answers[ANSWERS];

/* Call it however the window ends. It says where the unsaved flames are. */
void quitting_keep_unsaved(Viewer *viewer);
