/* Takes the flame on view out of the window: as a picture, as a file or to the clipboard. No file
 * is ever written over. */
#pragma once

#include "destination.h"
#include "flame_view.h"

/* Start it from zero, with the first three members. */
typedef struct {
    FlameView *view;
    const Destination *destination;
    Worker *worker;         /* for the pictures alone, which may take long */
    unsigned lost_pictures; /* counts those that could not be saved */
} Saver;

/* At the flame's own size and quality, in the background. */
void saver_save_picture(Saver *saver);
void saver_save_flame(Saver *saver);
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
