/* Ends the window without losing work: waits for pictures, and asks about unsaved flames. */
#pragma once

#include "recovery.h"
#include "saver.h"

typedef enum {
    QUIT_NO,
    QUIT_WAITING, /* for the pictures that are being saved */
    QUIT_ASKING,  /* about the unsaved flames */
    QUIT_NOW,
    QUIT_DISCARDING /* now, and without a recovery file */
} QuitState;

/* Start it from zero, with the first three members. */
typedef struct {
    const Document *document;
    Saver *saver;
    Recovery *recovery;
    QuitState state;
    unsigned lost_before; /* the saver's lost pictures, when the wait began */
    int unsaved_count;    /* while it asks */
} Quitting;

/* The quit key, or the window's close button. A second request answers the question. */
void quitting_request(Quitting *quitting);
/* Goes on with a request once no picture holds it up. */
void quitting_update(Quitting *quitting);

typedef struct {
    const char *cap, *meaning;
    SDL_Keycode key;
    void (*act)(Quitting *quitting);
} Answer;

enum { ANSWERS = 4 };
extern const Answer quitting_answers[ANSWERS];

/* Call it however the window ends. It says where the unsaved flames are. */
void quitting_keep_unsaved(Quitting *quitting);
