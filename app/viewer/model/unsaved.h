/* The flames that would be lost with the window: those that were changed, bred or pasted, and have
 * not been saved as they are now. */
#pragma once

#include "viewer.h"

typedef struct {
    int count;
    Place first;
    char *xml; /* a flame file of them all; release it with free() */
} Unsaved;

Unsaved unsaved_gather(const Viewer *viewer);
bool is_unsaved(const Viewer *viewer, Place place);

/* Notes that a file now holds the flame that has this XML. */
void unsaved_strike(Viewer *viewer, const char *xml);
