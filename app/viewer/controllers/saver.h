/* Takes the flame on view out of the window: as a picture, as a file or to the clipboard. No file
 * is written over, but for a flame's home. */
#pragma once

#include "destination.h"
#include "flame_view.h"
#include "home_file.h"

/* Start it from zero, with the first three members. */
typedef struct {
    FlameView *view;
    const Destination *destination;
    Worker *worker;         /* for the pictures alone, which may take long */
    unsigned lost_pictures; /* counts those that could not be saved */
} Saver;

/* At the flame's own size and quality, in the background. */
void saver_save_picture(Saver *saver);
/* Returns false if the flame has no home, or one that someone else has written to meanwhile. */
bool saver_save_at_home(Saver *saver);
/* There, or else in a new file. */
void saver_save_flame(Saver *saver);
/* Gives the flame a home, with ".flame" after a name that has no extension. Returns TARGET_FREE if
 * it has saved it, and otherwise says in `why_not` what is in the way. */
Target saver_save_as(Saver *saver, const char *name, bool may_replace, cuflame_error *why_not);
/* A name for that: its home, or a file that it came from and had to itself, or a new one. Release
 * it with free(). */
char *saver_suggest_path(const Saver *saver);
/* All flames that are unsaved, in one file that is named after the first. */
bool saver_save_unsaved(Saver *saver);
void saver_copy_flame(Saver *saver);

bool saver_is_busy(const Saver *saver);

typedef struct {
    int width, height, percent;
    bool more_follow;
} SaverProgress;

/* Of the picture that it is busy with. */
SaverProgress saver_progress(const Saver *saver);
