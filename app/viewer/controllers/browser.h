/* Picks the flame to view: a neighbour, one from the grid of all flames, or a mutation. */
#pragma once

#include "flame_view.h"
#include "thumbnails.h"

typedef struct {
    FlameView *view;
    ThumbnailMaker thumbnails;
    ThumbnailGrid flames, mutations;
    ThumbnailGrid *open; /* one of the two, or NULL */
} Browser;

/* `seed` is that of the first mutation. */
void browser_start(Browser *browser, FlameView *view, uint64_t seed);
void browser_stop(Browser *browser);

/* `sign` is 1 for the next or the last, and -1 for the previous or the first. */
void browse_to_neighbour(FlameView *view, int sign);
void browse_to_end(FlameView *view, int sign);

void browser_toggle_flames(Browser *browser);
/* Opens the grid with new mutations. */
void browser_breed(Browser *browser);
/* Goes to the flame that was on view when this one was made or opened. */
void browser_go_back(Browser *browser);
void browser_close(Browser *browser);

/* Both are for the grid that is open. The second returns whether it is still scrolling. */
void browser_choose(Browser *browser);
bool browser_update(Browser *browser);
