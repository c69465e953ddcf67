/* Draws messages at the top of the window: problems that last, and the toast. */
#pragma once

#include "flame_view.h"
#include "saver.h"

typedef struct {
    const FlameView *view;    /* NULL while a grid hides it, and its problems with it */
    const char *file_problem; /* why the latest save is not on view, or NULL */
    const Saver *saver;
    const Toast *toast;
    bool shows_hints, offers_recovery, waits_to_quit;
} Banners;

void banners_draw(Canvas *canvas, Banners banners);
