/* Takes the flame on view out of the window: as a picture, as a file or to the clipboard. No file
 * is ever written over. */
#pragma once

#include "viewer.h"

/* At the flame's own size and quality, in the background. */
void saving_picture(Viewer *viewer);
void saving_flame(Viewer *viewer);
/* All flames that are unsaved, in one file that is named after the first. */
bool saving_unsaved(Viewer *viewer);
void saving_to_clipboard(Viewer *viewer);

/* Describes the picture that is being saved, if there is one. */
bool saving_progress(const Viewer *viewer, char *text, size_t size);
